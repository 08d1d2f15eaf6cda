import * as pages from '@filmhold/contracts/production/pages';
import { findRegionFilter } from '@filmhold/contracts/production/regions';
import { findRole } from '@filmhold/contracts/production/roles';
import { Button } from '@filmhold/ui/button.tsx';
import { RoleAndRegionFilters } from '@filmhold/ui/filter-fields.tsx';
import type { ReactNode, SubmitEvent } from 'react';
import type { Filters } from '../model/search.ts';
import styles from './search-form.module.css';

interface Props {
  chosen: Filters;
  onChoose: (filters: Filters) => void;
  onSearch: (filters: Filters) => void;
  /** The front page's search names the role `skills` in the address. */
  roleParameter?: 'skills';
  /** Further fields to show after the role and the region. */
  more?: (filters: Filters, change: (changes: Partial<Filters>) => void) => ReactNode;
}

export function SearchForm({ chosen, onChoose, onSearch, roleParameter, more }: Props): ReactNode {
  const filters = {
    ...chosen,
    role: findRole(chosen.role)?.id ?? '',
    location: findRegionFilter(chosen.location) ?? '',
  };

  const change = (changes: Partial<Filters>): void => onChoose({ ...filters, ...changes });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onSearch({ ...filters, q: filters.q.trim() });
  }

  return (
    <search className={styles.search}>
      <form action={pages.productions} noValidate className={styles.form} onSubmit={submit}>
        <RoleAndRegionFilters
          filters={filters}
          alsoOffer={chosen.location}
          roleParameter={roleParameter}
          change={change}
        />
        {more?.(filters, change)}
        <Button type="submit" className={styles.submit} icon="search">
          Søg
        </Button>
      </form>
    </search>
  );
}
