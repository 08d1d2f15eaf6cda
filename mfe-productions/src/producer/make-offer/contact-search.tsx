import { matcherFor } from '@filmhold/contracts/common/match-words';
import type { Contact } from '@filmhold/contracts/production/calls/offers';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { filterProps } from '@filmhold/ui/filter-fields.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import type { ReactNode } from 'react';

/** An earlier hire or guest. */
type Known = Pick<Contact, 'name' | 'roles' | 'productions'>;

export const rolesOf = ({ roles }: Known): string => roles.map(roleLabel).join(', ');

export function findContacts<Person extends Known>(contacts: Person[], typed: string): Person[] {
  const matches = matcherFor(typed);
  return contacts.filter((contact) =>
    matches(contact.name, rolesOf(contact), ...contact.productions.map(({ title }) => title)),
  );
}

interface Props {
  count: number;
  value: string;
  onChange: (typed: string) => void;
}

export function ContactSearch({ count, value, onChange }: Props): ReactNode {
  return (
    <TextField
      label={`Søg blandt ${count}`}
      type="search"
      placeholder="Navn, fag eller produktion"
      {...filterProps(value, onChange)}
      // Enter is ignored, because it would submit the form around this field.
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
    />
  );
}
