import { describeRequirements } from '@filmhold/contracts/production/labels';
import { roleLabel } from '@filmhold/contracts/production/roles';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Picture } from '../../components/pictures/picture.tsx';
import { useDebounced } from '../use-debounced.ts';
import type { ProductionValues } from './form-values.ts';
import styles from './preview.module.css';

/** A live preview of the posting, on wide screens. It only repeats the form, so it is hidden from screen readers. */
export function Preview(): ReactNode {
  const { title, img, location, positions = [] } = useWatch<ProductionValues>();
  // The title is debounced, because the title card's colours depend on it and would flash on each keystroke.
  const cardTitle = useDebounced(title?.trim() ?? '');
  const roles = positions.flatMap(({ role, requires }) => {
    if (!role) return [];
    return requires ? `${roleLabel(role)} (kræver ${describeRequirements(requires)})` : roleLabel(role);
  });
  return (
    <div className={styles.preview} aria-hidden="true">
      <p className="eyebrow">Sådan ser det ud</p>
      <Picture title={cardTitle || 'Din titel her'} img={img} sizes="24rem" />
      <p className={styles.summary}>{[location, roles.join(', ')].filter(Boolean).join(' · ')}</p>
      <p className="side-text">Udfyld gerne optagedage og løn. Det er det første, et filmhold kigger efter.</p>
    </div>
  );
}
