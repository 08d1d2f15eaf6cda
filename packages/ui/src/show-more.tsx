import type { ReactNode } from 'react';
import { Banner } from './banner.tsx';
import { Button } from './button.tsx';
import styles from './show-more.module.css';

interface Props {
  onClick: () => void;
  busy?: boolean;
  /** The last try to fetch more failed. The button tries again. */
  failed?: boolean;
  children: ReactNode;
}

/** Ends a list that comes in pages. */
export function ShowMore({ failed, ...button }: Props): ReactNode {
  return (
    <div className={styles.more}>
      {failed && <Banner tone="error">Kunne ikke hente flere. Prøv igen.</Banner>}
      <Button variant="secondary" {...button} />
    </div>
  );
}
