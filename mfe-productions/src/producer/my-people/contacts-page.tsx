import type { Contact } from '@filmhold/contracts/production/calls/offers';
import { Button } from '@filmhold/ui/button.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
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
  const [person, setPerson] = useState<Contact>();
  const [outcome, showOutcome] = useOutcome();
  if (!query.data) return <NotLoaded name="dine folk" query={query} />;
  const contacts = query.data;
  if (contacts.length === 0) {
    return (
      <EmptyState title="Du har ikke hyret nogen endnu." action={<CreateLink />}>
        Her samler vi alle, du har hyret, så du kan booke dem igen.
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
          <Row
            key={contact.userId}
            name={contact.name}
            badges={rolesOf(contact)}
            action={
              !contact.unreachable && (
                <Button variant="secondary" onClick={() => setPerson(contact)}>
                  Send et tilbud
                </Button>
              )
            }
          >
            <p className="user-text side-text">
              {[...new Set(contact.productions.map(({ title }) => title))].join(' · ')}
            </p>
            {contact.unreachable && <p>Kan ikke få tilbud lige nu.</p>}
          </Row>
        ))}
      </Rows>
      {found.length === 0 && <EmptyState title="Ingen af dine folk passer." />}
      {found.length > shown && <ShowMore onClick={() => setShown(shown + PER_PAGE)}>Vis flere</ShowMore>}
      {person && <OfferToPersonDialog person={person} onDone={showOutcome} onClose={() => setPerson(undefined)} />}
    </>
  );
}
