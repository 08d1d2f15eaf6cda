import type { ReactNode } from 'react';
import styles from './film-countdown.module.css';

/** The countdown at the head of a film reel, showing the number of postings. */
export function FilmCountdown({ total, className }: { total: number | undefined; className?: string }): ReactNode {
  return (
    <div className={className} aria-hidden="true">
      <svg viewBox="-100 -100 200 200" className={styles.countdown}>
        <circle r="49" pathLength="100" className={styles.sweep} />
        <path d="M0-200V200M-115 0H900" className={styles.cross} />
        <circle r="98" className={styles.ring} />
        <circle r="84" className={styles.ring} />
        {total ? (
          <>
            <text y="24" fontSize={total > 999 ? 54 : 78} className={styles.number}>
              {total}
            </text>
            <text x="1" y="58" className={styles.caption}>
              OPSLAG
            </text>
          </>
        ) : null}
      </svg>
    </div>
  );
}
