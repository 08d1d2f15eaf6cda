import type { Reply } from '@filmhold/contracts/calls';
import * as pages from '@filmhold/contracts/common/pages';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { Confirmation } from '@filmhold/ui/banner.tsx';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { Container } from '@filmhold/ui/page.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { usePageTitle } from '@filmhold/web-kit/page-title.ts';
import { Link, useSearchParams } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { useGuest } from '../../api/guest.ts';
import { AbsenceDialog, absenceLabel, daysToMark } from '../../components/absence-dialog.tsx';
import { Quote } from '../../components/entries.tsx';
import { Notices } from '../../components/notice-list.tsx';
import { TermsFacts } from '../../components/terms-facts.tsx';
import styles from '../link-page.module.css';
import { GuestDetails } from './guest-details.tsx';

export default function GuestPage(): ReactNode {
  const token = useSearchParams()[0].get('token') ?? '';
  const query = useGuest(token);
  const [erasedToken, setErasedToken] = useState<string>();
  usePageTitle('Din plads på holdet');

  function absent(): ReactNode {
    if (erasedToken === token) return <Confirmation>Dit navn og dine kontaktoplysninger er fjernet.</Confirmation>;
    if (!isRefusal(query.error, 404)) return <NotLoaded name="din side" query={query} />;
    return (
      <EmptyState title="Linket virker ikke." action={<Link to={pages.contact}>Kontakt Filmhold</Link>}>
        Du kan have fået et nyt, eller du står ikke længere på holdlisten. Spørg produktionen.
      </EmptyState>
    );
  }

  return (
    <Container className={styles.page}>
      {query.data && !isRefusal(query.error, 404) && erasedToken !== token ? (
        <GuestView key={token} {...query.data} token={token} onErased={() => setErasedToken(token)} />
      ) : (
        <>
          <h1>Din plads på holdet</h1>
          {absent()}
        </>
      )}
    </Container>
  );
}

interface Props extends Reply<'GET /api/guest'> {
  token: string;
  onErased: () => void;
}

function GuestView({ guest, notices, token, onErased }: Props): ReactNode {
  const { name, role, productionTitle, company, place, crewPhone, absentDays, absenceMessage, getsMails } = guest;
  const [outcome, showOutcome] = useOutcome();
  const [markingAbsence, setMarkingAbsence] = useState(false);
  return (
    <>
      <header className={styles.head}>
        <p className="eyebrow user-text">{[name, company].filter(Boolean).join(' · ')}</p>
        <h1 className="user-text">
          {roleLabel(role)} på „{productionTitle}“
        </h1>
      </header>
      <Notices notices={notices} token={token} />
      <TermsFacts terms={guest} place={place} absentDays={absentDays} crewPhone={crewPhone} />
      {absenceMessage && <Quote by="Om fraværet">{absenceMessage}</Quote>}
      {outcome}
      {daysToMark(guest).length > 0 && (
        <Actions>
          <Button variant="secondary" onClick={() => setMarkingAbsence(true)}>
            {absenceLabel(guest)}
          </Button>
        </Actions>
      )}
      {!getsMails && <p>Du får ingen mails om nye beskeder eller ændringer, så gem linket til denne side.</p>}
      <GuestDetails guest={guest} token={token} onErased={onErased} />
      {markingAbsence && (
        <AbsenceDialog
          person={guest}
          send={(body) => call('PUT /api/guest/absence', { body: { ...body, token } })}
          onDone={showOutcome}
          onClose={() => setMarkingAbsence(false)}
        />
      )}
    </>
  );
}
