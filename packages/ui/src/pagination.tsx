import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';
import styles from './pagination.module.css';

interface Props {
  page: number;
  pages: number;
  onPageChange: (page: number) => void;
  /** A public list gives each page's address, so that paging works before the scripts arrive. */
  pathOf?: (page: number) => string;
}

export function Pagination({ page, pages, onPageChange, pathOf }: Props): ReactNode {
  const goingTo = (next: number): object => ({ href: pathOf?.(next), onClick: () => onPageChange(next) });
  return (
    <nav aria-label="Sider" className={styles.pagination}>
      <Button variant="secondary" disabled={page <= 1} {...goingTo(page - 1)} icon="arrow-left">
        Forrige
      </Button>
      <span>
        Side {page} af {pages}
      </span>
      <Button variant="secondary" disabled={page >= pages} {...goingTo(page + 1)}>
        Næste
        <Icon name="arrow-right" />
      </Button>
    </nav>
  );
}
