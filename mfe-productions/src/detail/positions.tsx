import type { Production } from '@filmhold/contracts/calls/production-reply';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { Apply } from '../apply/apply.tsx';
import { applicationCount } from '../catalogue/wording.ts';
import styles from './positions.module.css';

export function Positions({ production }: { production: Production }): ReactNode {
  const { id, positions, isAdminCreated, canManage } = production;
  return (
    <ul className={styles.positions}>
      {positions.map((position) => (
        <li key={position.role}>
          <h3>{position.label}</h3>
          {position.description && <p className={`user-text ${styles.about}`}>{position.description}</p>}

          {!isAdminCreated && !canManage && <Apply productionId={id} position={position} />}
          {!isAdminCreated && canManage && (
            <Link to={`/profil/produktioner#produktion-${id}`} className={styles.applications}>
              {applicationCount(position.applications.length)}
            </Link>
          )}
        </li>
      ))}
    </ul>
  );
}
