import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';
import styles from './pagination.module.css';

interface Props {
  page: number;
  pages: number;
  onPageChange: (page: number) => void;
}

export function Pagination({ page, pages, onPageChange }: Props): ReactNode {
  return (
    <nav aria-label="Sider" className={styles.pagination}>
      <Button variant="secondary" disabled={page <= 1} onClick={() => onPageChange(page - 1)} icon="arrow-left">
        Forrige
      </Button>
      <span>
        Side {page} af {pages}
      </span>
      <Button variant="secondary" disabled={page >= pages} onClick={() => onPageChange(page + 1)}>
        Næste
        <Icon name="arrow-right" />
      </Button>
    </nav>
  );
}
