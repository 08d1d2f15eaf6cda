import { findRegionFilter, regionFilters } from '@filmhold/contracts/regions';
import { findRole } from '@filmhold/contracts/roles';
import { Button } from '@filmhold/ui/button.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { RoleOptions } from './role-options.tsx';
import styles from './search-form.module.css';
import type { Filters } from './search.ts';

interface Props {
  current: Filters;
  onSearch: (filters: Filters) => void;
}

export function SearchForm({ current, onSearch }: Props): ReactNode {
  const [edited, setEdited] = useState<{ from: Filters; to: Filters }>();
  const currentRegion = findRegionFilter(current.location);
  // The selects follow the URL again as soon as it changes, as on "back".
  const filters =
    edited?.from === current ? edited.to : { role: findRole(current.role)?.id ?? '', location: currentRegion ?? '' };
  const regions = new Set([...regionFilters, currentRegion ?? regionFilters[0]]);

  function bind(name: keyof Filters): object {
    return {
      name,
      value: filters[name],
      'aria-required': false,
      onChange: ({ target }: { target: HTMLSelectElement }) =>
        setEdited({ from: current, to: { ...filters, [name]: target.value } }),
    };
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onSearch(filters);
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
        <Button type="submit" className={styles.submit}>
          <Icon name="search" />
          Søg
        </Button>
      </form>
    </search>
  );
}
