import * as maxLength from '@filmhold/contracts/common/max-length';
import { productionTypes } from '@filmhold/contracts/production/labels';
import { CheckboxField } from '@filmhold/ui/checkbox-field.tsx';
import { filterProps } from '@filmhold/ui/filter-fields.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import type { ReactNode } from 'react';
import type { Filters } from '../../model/search.ts';
import styles from './browse-page.module.css';

interface Props {
  filters: Filters;
  change: (changes: Partial<Filters>) => void;
}

/** The filters that the list page has and the front page does not. */
export function MoreFilters({ filters, change }: Props): ReactNode {
  const filter = (name: keyof Filters): object => ({
    name,
    ...filterProps(filters[name], (value) => change({ [name]: value })),
  });
  return (
    <>
      <SelectField label="Type" blank="Alle typer" options={productionTypes} {...filter('type')} />
      <TextField label="Søgeord" type="search" placeholder="Fx gaffer" maxLength={maxLength.search} {...filter('q')} />
      <TextField label="Fra dato" type="date" {...filter('from')} />
      <TextField label="Til dato" type="date" {...filter('to')} />
      <SelectField
        label="Rækkefølge"
        blank="Nyeste opslag"
        options={{ shoot: 'Første optagedag' }}
        {...filter('sort')}
      />
      <CheckboxField
        label="Kun lønnet arbejde"
        className={styles.paid}
        name="paid"
        value="true"
        checked={filters.paid === 'true'}
        onChange={({ target }) => change({ paid: target.checked ? 'true' : '' })}
      />
    </>
  );
}
