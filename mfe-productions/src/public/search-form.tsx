import { findRegionFilter, regionFilters } from '@filmhold/contracts/production/regions';
import { findRole } from '@filmhold/contracts/production/roles';
import { Button } from '@filmhold/ui/button.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { RoleOptions } from '@filmhold/ui/role-options.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import type { ReactNode, SubmitEvent } from 'react';
import type { Filters } from '../model/search.ts';
import styles from './search-form.module.css';

interface Props {
  chosen: Filters;
  onChoose: (filters: Filters) => void;
  onSearch: (filters: Filters) => void;
  /** Further fields to show after the role and the region. */
  more?: (filters: Filters, change: (changes: Partial<Filters>) => void) => ReactNode;
}

export function SearchForm({ chosen, onChoose, onSearch, more }: Props): ReactNode {
  const region = findRegionFilter(chosen.location);
  const filters = { ...chosen, role: findRole(chosen.role)?.id ?? '', location: region ?? '' };
  const regions = new Set([...regionFilters, region ?? regionFilters[0]]);

  const change = (changes: Partial<Filters>): void => onChoose({ ...filters, ...changes });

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
      <form noValidate className={styles.form} onSubmit={submit}>
        <SelectField label="Fag" {...bind('role')}>
          <option value="">Alle fag</option>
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
