import { Button } from '@filmhold/ui/button.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import type { ReactNode } from 'react';
import styles from './pagination.module.css';

interface Props {
  page: number;
  pages: number;
  onTurn: (page: number) => void;
}

export function Pagination({ page, pages, onTurn }: Props): ReactNode {
  return (
    <nav aria-label="Sider" className={styles.pagination}>
      <Button variant="secondary" disabled={page <= 1} onClick={() => onTurn(page - 1)}>
        <Icon name="arrow-left" />
        Forrige
      </Button>
      <span>
        Side {page} af {pages}
      </span>
      <Button variant="secondary" disabled={page >= pages} onClick={() => onTurn(page + 1)}>
        Næste
        <Icon name="arrow-right" />
      </Button>
    </nav>
  );
}
