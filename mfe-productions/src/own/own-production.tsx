import type { Production } from '@filmhold/contracts/calls/production-reply';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { ProductionBadges } from '../catalogue/production-badges.tsx';
import { Picture } from '../pictures/picture.tsx';
import { DeleteButton } from './delete-button.tsx';
import { OwnPosition } from './own-position.tsx';
import styles from './own-production.module.css';

export function OwnProduction({ production, onDeleted }: { production: Production; onDeleted: () => void }): ReactNode {
  const { id, title, img, positions } = production;
  return (
    <section id={`produktion-${id}`} aria-label={title} className={styles.production}>
      <Picture title={title} img={img} sizes="(min-width: 48rem) 17rem, 92vw" />
      <div className={styles.content}>
        <h2>
          <Link to={`/produktioner/${id}`}>{title}</Link>
        </h2>
        <div className={styles.facts}>
          <ProductionBadges production={production} />
          <DeleteButton production={production} onDeleted={onDeleted} />
        </div>
        <ul className={styles.positions}>
          {positions.map((position) => (
            <OwnPosition key={position.role} production={production} position={position} />
          ))}
        </ul>
      </div>
    </section>
  );
}
