import type { ReactElement } from 'react';
import styles from './wordmark.module.css';

/** A clapperboard and the name, in the colour of the text around it. Set `--wordmark-size` to scale it. */
export function Wordmark(): ReactElement {
  return (
    <span className={styles.wordmark}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path className={styles.stick} transform="rotate(-15 1 11)" d="M1 6h7l-3 5H1Zm9.5 0h5l-3 5h-5ZM18 6h5v5h-8Z" />
        <path fill="currentColor" d="M1 12.5h22V24H1Z" />
      </svg>
      Filmhold
    </span>
  );
}
