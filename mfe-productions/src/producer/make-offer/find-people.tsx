import { callUrl } from '@filmhold/contracts/common/call-address';
import type { Offer } from '@filmhold/contracts/production/calls/offers';
import type { PersonCard } from '@filmhold/contracts/production/calls/people';
import * as pages from '@filmhold/contracts/production/pages';
import type { Terms } from '@filmhold/contracts/production/terms';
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
import { useRoom } from '../../api/room.ts';
import { ActionButton } from '../../components/action-button.tsx';
import { Entries } from '../../components/entries.tsx';
import { TermsFacts } from '../../components/terms-facts.tsx';
import { offerState } from '../../model/offer-wording.ts';
import { positionName, type PositionScope } from '../../model/staffing.ts';
import { PersonLine } from '../person-line.tsx';
import { termsToOffer } from '../terms/suggested-terms.ts';
import { OfferDialog } from './offer-dialog.tsx';

export function FindPeopleDialog({
  production,
  position,
  onClose,
}: PositionScope & { onClose: () => void }): ReactNode {
  return (
    <Dialog title={`Ledige folk: ${positionName(position)}`} onClose={onClose}>
      <Candidates production={production} position={position} />
    </Dialog>
  );
}

function Candidates(scope: PositionScope): ReactNode {
  const { production, position } = scope;
  const { role, remote } = position;
  const room = useRoom(scope);
  const { days } = termsToOffer(scope, room);
  const terms = days && { days, pay: position.pay };
  const free = (days ?? room.openDays).join();
  const search = { role, location: remote ? '' : production.location, free, offerOn: production.id };
  const list = useFreePeople(search);
  const offers = useProductionOffers(production).data?.filter((offer) => offer.role === role);
  const found = new Map(list.data?.pages.flatMap(({ people }) => people.map((card) => [card.userId, card] as const)));
  const people = list.data && [...found.values()];
  const wider = <Link to={callUrl(`GET ${pages.people}`, {}, { role, free })}>Søg i hele landet</Link>;
  return (
    <>
      {terms && (
        <>
          <p>Et tilbud herfra er på disse vilkår. Vil du tilbyde andre, så gør det fra personens side.</p>
          <TermsFacts terms={terms} />
        </>
      )}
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
            terms={terms}
            {...scope}
          />
        )}
      </Entries>
      <NextPage query={list}>Vis flere</NextPage>
    </>
  );
}

interface CandidateProps extends PositionScope {
  card: PersonCard;
  /** This is the newest offer of this position to this person. */
  earlier: Offer | undefined;
  /** Without terms, the manager must first choose the days. */
  terms: Terms | null;
}

function Candidate({ card, earlier, terms, ...scope }: CandidateProps): ReactNode {
  const { userId, name, hiredBefore, availability } = card;
  const [outcome, showOutcome] = useOutcome();
  const [choosingDays, setChoosingDays] = useState(false);
  const isAsked = earlier?.status === 'open' || (earlier?.status === 'accepted' && !earlier.hireEnded);

  async function send(): Promise<{ message: string }> {
    const { id, version } = scope.production;
    const body = { role: scope.position.role, userId, version, ...terms };
    await call('POST /api/production/:id/offers', { params: { id }, body });
    return { message: 'Tilbuddet er sendt.' };
  }
  return (
    <article aria-label={name} className="stack">
      <PersonLine card={card}>
        <p>
          <strong>{name}</strong> {hiredBefore && <Badge tone="ink">Hyret før</Badge>}{' '}
          <AvailabilityBadge availability={availability} /> {earlier && <Badge>{offerState(earlier)}</Badge>}
        </p>
      </PersonLine>
      {outcome}
      {!outcome && !isAsked && (
        <Actions>
          {terms ? (
            <ActionButton variant="secondary" failed="Kunne ikke sende tilbuddet." send={send} onDone={showOutcome}>
              Send tilbud
            </ActionButton>
          ) : (
            <Button variant="secondary" onClick={() => setChoosingDays(true)}>
              Vælg dage, og send tilbud
            </Button>
          )}
        </Actions>
      )}
      {choosingDays && (
        <OfferDialog {...scope} person={card} onDone={showOutcome} onClose={() => setChoosingDays(false)} />
      )}
    </article>
  );
}
