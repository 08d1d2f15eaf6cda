import type { Contact, GuestContact } from '@filmhold/contracts/production/calls/offers';
import { Button } from '@filmhold/ui/button.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { LinkedText } from '@filmhold/ui/linked-text.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { ShowMore } from '@filmhold/ui/show-more.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { type ReactNode, useState } from 'react';
import { useContacts } from '../../api/offers.ts';
import { CreateLink } from '../../components/create-link.tsx';
import { Row, Rows } from '../../components/rows.tsx';
import { ContactSearch, findContacts, rolesOf } from '../make-offer/contact-search.tsx';
import OfferToPersonDialog from '../make-offer/offer-to-person-dialog.tsx';
import { OwnPageFrame } from '../own-page-frame.tsx';

const PER_PAGE = 50;
const SEARCH_FROM = 8;

export default function ContactsPage(): ReactNode {
  return (
    <OwnPageFrame tabTitle="Mine folk" warning="Du skal være logget ind for at se dine folk.">
      <Contacts />
    </OwnPageFrame>
  );
}

function Contacts(): ReactNode {
  const query = useContacts();
  const [typed, setTyped] = useState('');
  const [shown, setShown] = useState(PER_PAGE);
  const [person, setPerson] = useState<Contact | GuestContact>();
  const [outcome, showOutcome] = useOutcome();
  if (!query.data) return <NotLoaded name="dine folk" query={query} />;
  const contacts = [...query.data.contacts, ...query.data.guests];
  if (contacts.length === 0) {
    return (
      <EmptyState title="Du har ikke hyret nogen endnu." action={<CreateLink />}>
        Her samler vi alle, du har hyret eller haft med som gæst, så du kan booke dem igen.
      </EmptyState>
    );
  }

  const found = findContacts(contacts, typed);
  return (
    <>
      {outcome}
      {contacts.length > SEARCH_FROM && <ContactSearch count={contacts.length} value={typed} onChange={setTyped} />}
      <Rows label="Mine folk">
        {found.slice(0, shown).map((contact) => (
          <ContactRow
            key={'userId' in contact ? contact.userId : contact.memberId}
            contact={contact}
            onOffer={() => setPerson(contact)}
          />
        ))}
      </Rows>
      {found.length === 0 && <EmptyState title="Ingen af dine folk passer." />}
      {found.length > shown && <ShowMore onClick={() => setShown(shown + PER_PAGE)}>Vis flere</ShowMore>}
      {person && <OfferToPersonDialog person={person} onDone={showOutcome} onClose={() => setPerson(undefined)} />}
    </>
  );
}

function ContactRow({ contact, onOffer }: { contact: Contact | GuestContact; onOffer: () => void }): ReactNode {
  const isUnreachable = 'userId' in contact && contact.unreachable;
  const action = (
    <Button variant="secondary" onClick={onOffer}>
      Send et tilbud
    </Button>
  );
  return (
    <Row name={contact.name} badges={rolesOf(contact)} action={!isUnreachable && action}>
      <p className="user-text side-text">{[...new Set(contact.productions.map(({ title }) => title))].join(' · ')}</p>
      {'memberId' in contact && (
        <p className="user-text">
          <LinkedText text={['Gæst', contact.contactinfo, contact.email].filter(Boolean).join(' · ')} />
        </p>
      )}
      {isUnreachable && <p>Kan ikke få tilbud lige nu.</p>}
    </Row>
  );
}
