import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { LinkedText } from '@filmhold/ui/linked-text.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import styles from './crew.module.css';

/** Shows the number that the crew rings on the day. A manager who has given none is led to the field. */
export function CrewPhone({ production: { id, crewPhone, canManage } }: { production: Production }): ReactNode {
  if (crewPhone) {
    return (
      <p className="user-text">
        Produktionens telefon: <LinkedText text={crewPhone} />
      </p>
    );
  }
  return (
    canManage && (
      <p className={styles.screenRows}>
        <Link to={`${pages.editProduction(id)}#telefon`}>Giv holdet et nummer at ringe på</Link>
      </p>
    )
  );
}
