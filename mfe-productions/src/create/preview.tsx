import { roleLabel } from '@filmhold/contracts/roles';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Picture } from '../shared/pictures/picture.tsx';
import { useAfterPause } from '../shared/use-after-pause.ts';
import styles from './preview.module.css';
import type { ProductionValues } from './publishing.ts';

/** The posting as it takes shape, on a screen with room for it. It only repeats the form, so it is not read aloud. */
export function Preview(): ReactNode {
  const { title, img, location, positions = [] } = useWatch<ProductionValues>();
  // Each letter gives the title card new colours, which would flash.
  const cardTitle = useAfterPause(title?.trim() ?? '');
  const roles = positions.flatMap(({ role }) => (role ? [roleLabel(role)] : []));
  return (
    <div className={styles.preview} aria-hidden="true">
      <p className="eyebrow">Sådan ser det ud</p>
      <Picture title={cardTitle || 'Din titel her'} img={img} sizes="24rem" />
      <p className={styles.summary}>{[location, roles.join(', ')].filter(Boolean).join(' · ')}</p>
      <p className={styles.tip}>Udfyld gerne optagedage og løn. Det er det første, et filmhold kigger efter.</p>
    </div>
  );
}
