import type { Contact } from '@filmhold/contracts/production/calls/offers';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Banner } from '@filmhold/ui/banner.tsx';
import { ChoiceList } from '@filmhold/ui/choice-list.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { type ReactNode, useState } from 'react';
import { useController } from 'react-hook-form';
import { useContacts } from '../../api/offers.ts';
import { ContactSearch, findContacts, rolesOf } from './contact-search.tsx';

const SHOWN = 8;

/** Lets the manager choose among earlier hires. Those who have had this role come first. */
export function ContactChoices({ production, role }: { production: Production; role: string }): ReactNode {
  const query = useContacts();
  const { field, fieldState } = useController<{ userIds: string[] }, 'userIds'>({ name: 'userIds' });
  const [typed, setTyped] = useState('');
  if (!query.data) return <NotLoaded name="dine folk" query={query} />;
  const { contacts } = query.data;

  const isInIt = ({ productions }: Contact): boolean =>
    productions.some((hire) => hire.productionId === production.id && hire.role === role);
  const candidates = contacts
    .filter((contact) => !contact.unreachable && !isInIt(contact))
    .toSorted((one, other) => Number(other.roles.includes(role)) - Number(one.roles.includes(role)));
  if (candidates.length === 0) {
    return (
      <Banner tone={fieldState.error ? 'error' : 'info'}>
        Her står de, du har hyret før, og der er ingen at spørge endnu. Vælg en emailadresse eller et link i stedet.
      </Banner>
    );
  }
  const found = new Set(findContacts(candidates, typed).slice(0, SHOWN));
  const shown = candidates.filter((contact) => found.has(contact) || field.value.includes(contact.userId));
  return (
    <>
      {candidates.length > SHOWN && <ContactSearch count={candidates.length} value={typed} onChange={setTyped} />}
      <ChoiceList
        ref={field.ref}
        label="Mine folk"
        options={shown.map((contact) => ({ value: contact.userId, label: contact.name, hint: rolesOf(contact) }))}
        chosen={field.value}
        onChange={field.onChange}
        error={fieldState.error?.message}
      />
    </>
  );
}
