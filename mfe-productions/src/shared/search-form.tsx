import { findRegionFilter, regionFilters } from '@filmhold/contracts/regions';
import { findRole } from '@filmhold/contracts/roles';
import { Button } from '@filmhold/ui/button.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { RoleOptions } from './role-options.tsx';
import styles from './search-form.module.css';
import type { Filters, Search } from './search.ts';

interface Props {
  current: Search;
  onSearch: (filters: Filters) => void;
  /** Fields beyond role and region. */
  more?: (filters: Filters, change: (changes: Partial<Filters>) => void) => ReactNode;
}

export function SearchForm({ current: search, onSearch, more }: Props): ReactNode {
  const [edited, setEdited] = useState<{ from: Search; to: Filters }>();
  const { page: _, ...current } = search;
  const currentRegion = findRegionFilter(current.location);
  // The fields follow the URL again as soon as it changes, as on "back".
  const filters =
    edited?.from === search
      ? edited.to
      : { ...current, role: findRole(current.role)?.id ?? '', location: currentRegion ?? '' };
  const regions = new Set([...regionFilters, currentRegion ?? regionFilters[0]]);

  const change = (changes: Partial<Filters>): void => setEdited({ from: search, to: { ...filters, ...changes } });

  function bind(name: 'role' | 'location'): object {
    return {
      name,
      value: filters[name],
      'aria-required': false,
      onChange: ({ target }: { target: HTMLSelectElement }) => change({ [name]: target.value }),
    };
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onSearch({ ...filters, q: filters.q.trim() });
  }

  return (
    <search className={styles.search}>
      <form className={styles.form} onSubmit={submit}>
        <SelectField label="Rolle" {...bind('role')}>
          <option value="">Alle roller</option>
          <RoleOptions />
        </SelectField>
        <SelectField label="Region" {...bind('location')}>
          <option value="">Hele Danmark</option>
          {[...regions].map((region) => (
            <option key={region}>{region}</option>
          ))}
        </SelectField>
        {more?.(filters, change)}
        <Button type="submit" className={styles.submit}>
          <Icon name="search" />
          Søg
        </Button>
      </form>
    </search>
  );
}
