import { formatShortDate } from '@filmhold/ui/dates.ts';
import { type ReactNode, useState } from 'react';
import styles from './clapperboard.module.css';

export interface ClapperboardProps {
  line: string;
  scene: string;
  take?: number;
}

/** Decoration only. It is hidden from screen readers, so it must say nothing that the form needs. */
export function Clapperboard({ line, scene, take = 1 }: ClapperboardProps): ReactNode {
  const [today] = useState(() => formatShortDate(Date.now()));
  return (
    <div className={styles.clapperboard} aria-hidden="true">
      <div className={styles.clapper} />
      <div className={styles.stick} />
      <div className={styles.board}>
        <p className={styles.line}>{line}</p>
        {Object.entries({ Scene: scene, Take: take, Dato: today }).map(([label, value]) => (
          <p key={label} className={styles.cell}>
            <span className="eyebrow">{label}</span>
            {value}
          </p>
        ))}
      </div>
    </div>
  );
}
