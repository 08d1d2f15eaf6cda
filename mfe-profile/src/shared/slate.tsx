import { formatShortDate } from '@filmhold/ui/dates.ts';
import { type ReactNode, useState } from 'react';
import styles from './slate.module.css';

export interface SlateProps {
  line: string;
  scene: string;
  take?: number;
}

/** A clapperboard. It is decoration, so it says nothing that the form needs. */
export function Slate({ line, scene, take = 1 }: SlateProps): ReactNode {
  const [today] = useState(() => formatShortDate(Date.now()));
  return (
    <div className={styles.slate} aria-hidden="true">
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
