import { findRegionFilter, regionFilters } from '@filmhold/contracts/production/regions';
import type { ReactNode } from 'react';
import { RoleOptions } from './role-options.tsx';
import { SelectField } from './select-field.tsx';

/** Gives the props of a field that narrows a search. Such a field is never required. */
export function filterProps(value: string, onChange: (value: string) => void): object {
  return {
    value,
    'aria-required': false,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
}

interface Props {
  filters: { role: string; location: string };
  /** This region is offered too, if it is one that the list leaves out. */
  alsoOffer: string;
  roleParameter?: string;
  change: (changes: Partial<Props['filters']>) => void;
}

/** The two filters that every search begins with. */
export function RoleAndRegionFilters({ filters, alsoOffer, roleParameter = 'role', change }: Props): ReactNode {
  const regions = [...new Set([...regionFilters, findRegionFilter(alsoOffer) ?? regionFilters[0]])];
  return (
    <>
      <SelectField
        label="Fag"
        blank="Alle fag"
        name={roleParameter}
        {...filterProps(filters.role, (role) => change({ role }))}
      >
        <RoleOptions />
      </SelectField>
      <SelectField
        label="Region"
        blank="Hele Danmark"
        options={regions}
        name="location"
        {...filterProps(filters.location, (location) => change({ location }))}
      />
    </>
  );
}
