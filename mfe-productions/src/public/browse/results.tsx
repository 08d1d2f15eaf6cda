import * as pageSize from '@filmhold/contracts/production/page-size';
import { Pagination } from '@filmhold/ui/pagination.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { Navigate, useNavigate } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useRef } from 'react';
import { type ListQuery, useProductions } from '../../api/productions.ts';
import { CreateLink } from '../../components/create-link.tsx';
import { pictureSizes } from '../../components/pictures/sizes.ts';
import { type Filters, type Search, searchPath } from '../../model/search.ts';
import { formatCount } from '../../model/wording.ts';
import { AlertOffer } from '../../worker/job-alerts/alert-offer.tsx';
import { ProductionCard, ProductionCardSkeleton } from '../production-card.tsx';
import { NothingFound } from './nothing-found.tsx';
import styles from './results.module.css';

const EXCERPT_LENGTH = 100;
const EAGER_PICTURES = 4;

interface Props {
  search: Search;
  /** What is in the search form, whether or not it has been searched for. */
  chosen: Filters;
}

export function Results({ search, chosen, className }: Props & { className?: string }): ReactNode {
  const list = useProductions(search);
  const navigate = useNavigate();
  const heading = useRef<HTMLHeadingElement>(null);

  const found = list.data?.productions.length ? list.data : undefined;
  const pages = Math.ceil((list.data?.total ?? 0) / pageSize.productions);
  // A saved link can name a page that the list has since lost.
  const isPastLast = pages > 0 && search.page > pages;

  const pathOf = (page: number): string => searchPath({ ...search, page });

  function goToPage(page: number): void {
    heading.current?.focus({ preventScroll: true });
    void navigate(pathOf(page));
  }

  return (
    <div className={className}>
      <div className={styles.head}>
        <h2 ref={heading} tabIndex={-1} aria-live="polite" className="eyebrow">
          {list.data ? formatCount(list.data.total, 'produktion', 'produktioner') : 'Resultater'}
        </h2>
        {found && <AlertOffer searched={search} chosen={chosen} variant="secondary" />}
      </div>
      {isPastLast && <Navigate to={pathOf(pages)} replace />}
      {list.isPending || isPastLast ? <CardSkeletons /> : <Cards list={list} search={search} chosen={chosen} />}
      {found && <Pagination page={search.page} pages={pages} pathOf={pathOf} onPageChange={goToPage} />}
    </div>
  );
}

function CardSkeletons(): ReactNode {
  return (
    <Loading label="Henter opslag…" className={styles.list}>
      {Array.from({ length: pageSize.productions }, (_, index) => (
        <ProductionCardSkeleton key={index} inList />
      ))}
    </Loading>
  );
}

function Cards({ list, ...searches }: Props & { list: ListQuery }): ReactNode {
  const { search } = searches;
  if (!list.data?.productions.length) return <NoResults list={list} {...searches} />;
  return (
    <div className={styles.list}>
      {list.data.productions.map((production, index) => (
        <ProductionCard
          key={production.id}
          production={production}
          excerptLength={EXCERPT_LENGTH}
          sizes={pictureSizes.list}
          eager={index < EAGER_PICTURES}
          inList={{ path: searchPath(search), roles: list.data.askedFor }}
        />
      ))}
    </div>
  );
}

function NoResults({ list, search, chosen }: Props & { list: ListQuery }): ReactNode {
  const all = searchPath({});
  const narrowed = searchPath(search) !== all;
  const showAll = (
    <ButtonLink to={all} variant="secondary">
      Vis alle produktioner
    </ButtonLink>
  );
  return (
    <NothingFound
      list={list}
      search={search}
      chosen={chosen}
      action={narrowed ? showAll : <CreateLink variant="secondary" />}
    >
      {isRefusal(list.error, 400)
        ? list.error.message
        : narrowed
          ? 'Søg bredere, eller lad en jobagent sende dig en mail, når der kommer noget.'
          : 'Få en mail, når der kommer opslag, eller lad din produktion blive den første.'}
    </NothingFound>
  );
}
