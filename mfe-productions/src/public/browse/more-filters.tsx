import * as maxLength from '@filmhold/contracts/common/max-length';
import { productionTypes } from '@filmhold/contracts/production/labels';
import { CheckboxField } from '@filmhold/ui/checkbox-field.tsx';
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
export function MoreFilters({ filters: { q, type, paid, from, to, sort }, change }: Props): ReactNode {
  return (
    <>
      <SelectField
        label="Type"
        aria-required={false}
        value={type}
        onChange={({ target }) => change({ type: target.value })}
      >
        <option value="">Alle typer</option>
        {Object.entries(productionTypes).map(([id, label]) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </SelectField>
      <TextField
        label="Søgeord"
        type="search"
        placeholder="Fx gaffer"
        maxLength={maxLength.search}
        aria-required={false}
        value={q}
        onChange={({ target }) => change({ q: target.value })}
      />
      <TextField
        label="Fra dato"
        type="date"
        aria-required={false}
        value={from}
        onChange={({ target }) => change({ from: target.value })}
      />
      <TextField
        label="Til dato"
        type="date"
        aria-required={false}
        value={to}
        onChange={({ target }) => change({ to: target.value })}
      />
      <SelectField
        label="Rækkefølge"
        aria-required={false}
        value={sort}
        onChange={({ target }) => change({ sort: target.value ? 'shoot' : '' })}
      >
        <option value="">Nyeste opslag</option>
        <option value="shoot">Første optagedag</option>
      </SelectField>
      <CheckboxField
        label="Kun lønnet arbejde"
        className={styles.paid}
        checked={paid === 'true'}
        onChange={({ target }) => change({ paid: target.checked ? 'true' : '' })}
      />
    </>
  );
}
