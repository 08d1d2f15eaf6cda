import { Loading } from '@filmhold/ui/skeleton.tsx';
import type { ReactNode } from 'react';
import type { ListQuery } from '../../api/productions.ts';
import { CreateLink } from '../../components/create-link.tsx';
import { emptySearch, type Filters } from '../../model/search.ts';
import { NothingFound } from '../browse/nothing-found.tsx';
import { ProductionCardSkeleton } from '../production-card.tsx';
import styles from './card-grid.module.css';
import { CardGrid } from './card-grid.tsx';

const SHOWN = 4;

export function Latest({ list, chosen }: { list: ListQuery; chosen: Filters }): ReactNode {
  if (list.isPending) {
    return (
      <Loading label="Henter opslag…" className={styles.grid}>
        {Array.from({ length: SHOWN }, (_, index) => (
          <ProductionCardSkeleton key={index} />
        ))}
      </Loading>
    );
  }
  if (list.data?.productions.length) return <CardGrid productions={list.data.productions.slice(0, SHOWN)} />;
  return (
    <NothingFound list={list} search={emptySearch} chosen={chosen} action={<CreateLink variant="secondary" />}>
      Lærredet er tomt. Få en mail, når der kommer opslag, eller lad din produktion blive den første.
    </NothingFound>
  );
}
