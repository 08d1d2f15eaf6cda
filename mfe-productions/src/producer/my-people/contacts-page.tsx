import type { Contact } from '@filmhold/contracts/production/calls/offers';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { ShowMore } from '@filmhold/ui/show-more.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import { type ReactNode, useState } from 'react';
import { useContacts } from '../../api/offers.ts';
import { CreateLink } from '../../components/create-link.tsx';
import { Row, Rows } from '../../components/rows.tsx';
import { Toolbar, ToolButton } from '../../components/toolbar.tsx';
import { ContactSearch, findContacts, rolesOf } from '../make-offer/contact-search.tsx';
import OfferToPersonDialog from '../make-offer/offer-to-person-dialog.tsx';

const PER_PAGE = 50;

export default function ContactsPage(): ReactNode {
  return (
    <MembersPage
      width="text"
      title="Mine folk"
      lead="Alle, du har hyret. De kan bookes igen uden at søge."
      warning="Du skal være logget ind for at se dine folk."
    >
      <Contacts />
    </MembersPage>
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
        På en produktion kan du også sende et tilbud til en emailadresse eller på sms.
      </EmptyState>
    );
  }

  const found = findContacts(contacts, typed);
  return (
    <>
      {outcome}
      <ContactSearch count={contacts.length} value={typed} onChange={setTyped} />
      <Rows label="Mine folk">
        {found.slice(0, shown).map((contact) => (
          <Row key={contact.userId} name={contact.name} badges={rolesOf(contact)}>
            <p className="user-text">{[...new Set(contact.productions.map(({ title }) => title))].join(' · ')}</p>
            {contact.unreachable ? (
              <p>Kan ikke få tilbud lige nu.</p>
            ) : (
              <Toolbar>
                <ToolButton onClick={() => setPerson(contact)}>Send et tilbud</ToolButton>
              </Toolbar>
            )}
          </Row>
        ))}
      </Rows>
      {found.length === 0 && <EmptyState title="Ingen af dine folk passer." />}
      {found.length > shown && <ShowMore onClick={() => setShown(shown + PER_PAGE)}>Vis flere</ShowMore>}
      {person && <OfferToPersonDialog person={person} onDone={showOutcome} onClose={() => setPerson(undefined)} />}
    </>
  );
}
