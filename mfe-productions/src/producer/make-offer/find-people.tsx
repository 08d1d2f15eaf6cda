import { callUrl } from '@filmhold/contracts/common/call-address';
import type { Offer } from '@filmhold/contracts/production/calls/offers';
import type { PersonCard } from '@filmhold/contracts/production/calls/people';
import { offerStatuses } from '@filmhold/contracts/production/labels';
import * as pages from '@filmhold/contracts/production/pages';
import { positionTerms } from '@filmhold/contracts/production/terms';
import { AvailabilityBadge } from '@filmhold/ui/availability-badge.tsx';
import { Badge } from '@filmhold/ui/badge.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { NextPage } from '@filmhold/ui/show-more.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { useProductionOffers } from '../../api/offers.ts';
import { useFreePeople } from '../../api/people.ts';
import type { Send } from '../../api/use-change.ts';
import { ActionButton } from '../../components/action-button.tsx';
import { Entries } from '../../components/entries.tsx';
import { TermsFacts } from '../../components/terms-facts.tsx';
import { hasPassed } from '../../model/has-passed.ts';
import { positionName, type PositionScope, takesOffers } from '../../model/staffing.ts';
import { PersonLine } from '../person-line.tsx';

export function FindPeopleButton({
  variant = 'quiet',
  ...scope
}: PositionScope & { variant?: 'quiet' | 'secondary' }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      {takesOffers(scope.production, scope.position) && (
        <Button variant={variant} onClick={() => setOpen(true)}>
          Find ledige folk
        </Button>
      )}
      {open && (
        <Dialog title={`Ledige folk: ${positionName(scope.position)}`} onClose={() => setOpen(false)}>
          <Candidates {...scope} />
        </Dialog>
      )}
    </>
  );
}

function Candidates({ production, position }: PositionScope): ReactNode {
  const { role, remote } = position;
  const terms = positionTerms(production, role);
  const free = terms.days.filter((day) => !hasPassed(day)).join();
  const search = { role, location: remote ? '' : production.location, free };
  const list = useFreePeople(search);
  const offers = useProductionOffers(production).data?.filter((offer) => offer.role === role);
  const { owner, colleagues = [] } = production.management ?? {};
  const managerIds = [owner, ...colleagues].map((manager) => manager?.userId);
  const found = new Map(list.data?.pages.flatMap(({ people }) => people.map((card) => [card.userId, card] as const)));
  const people = list.data && [...found.values()].filter(({ userId }) => !managerIds.includes(userId));
  const wider = <Link to={callUrl(`GET ${pages.people}`, {}, { role, free })}>Søg i hele landet</Link>;
  return (
    <>
      <p>Et tilbud herfra er på stillingens vilkår. Vil du tilbyde andre, så gør det fra personens side.</p>
      <TermsFacts terms={terms} />
      <Entries
        name="ledige folk"
        query={list}
        items={people}
        empty={<EmptyState title="Ingen passer lige nu." action={wider} />}
      >
        {(card) => (
          <Candidate
            key={card.userId}
            card={card}
            earlier={offers?.find(({ userId }) => userId === card.userId)}
            send={async () => {
              const body = { role, userId: card.userId, ...terms };
              await call('POST /api/production/:id/offers', { params: { id: production.id }, body });
              return { message: 'Tilbuddet er sendt.' };
            }}
          />
        )}
      </Entries>
      <NextPage query={list}>Vis flere</NextPage>
    </>
  );
}

/** `earlier` is the newest offer of this position to this person. */
function Candidate({ card, earlier, send }: { card: PersonCard; earlier: Offer | undefined; send: Send }): ReactNode {
  const { name, hiredBefore, availability } = card;
  const [outcome, showOutcome] = useOutcome();
  const isAsked = earlier?.status === 'open' || earlier?.status === 'accepted';
  return (
    <article aria-label={name} className="stack">
      <PersonLine card={card}>
        <p>
          <strong>{name}</strong> {hiredBefore && <Badge tone="ink">Hyret før</Badge>}{' '}
          <AvailabilityBadge availability={availability} /> {earlier && <Badge>{offerStatuses[earlier.status]}</Badge>}
        </p>
      </PersonLine>
      {outcome}
      {!outcome && !isAsked && (
        <Actions>
          <ActionButton variant="secondary" failed="Kunne ikke sende tilbuddet." send={send} onDone={showOutcome}>
            Send tilbud
          </ActionButton>
        </Actions>
      )}
    </article>
  );
}
