import { callUrl } from '@filmhold/contracts/common/call-address';
import type { Day } from '@filmhold/contracts/common/days';
import * as pages from '@filmhold/contracts/production/pages';
import type { Pay } from '@filmhold/contracts/production/pay';
import { positionTerms } from '@filmhold/contracts/production/terms';
import { AvailabilityBadge } from '@filmhold/ui/availability-badge.tsx';
import { Badge } from '@filmhold/ui/badge.tsx';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { LinkedText } from '@filmhold/ui/linked-text.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { NextPage, ShowMore } from '@filmhold/ui/show-more.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { useOtherApplicants } from '../../api/candidates.ts';
import { useContacts } from '../../api/offers.ts';
import { useFreePeople } from '../../api/people.ts';
import { useRoom } from '../../api/room.ts';
import { Entries } from '../../components/entries.tsx';
import { Row, Rows } from '../../components/rows.tsx';
import { TermsFacts } from '../../components/terms-facts.tsx';
import { positionName, type PositionScope } from '../../model/staffing.ts';
import { PersonLine } from '../person-line.tsx';
import { KnownToBeBusy } from '../terms/known-to-be-busy.tsx';
import { termsToOffer } from '../terms/suggested-terms.ts';
import { payValuesOf } from '../terms/terms-values.ts';
import { AskButton, type Asking } from './ask-button.tsx';
import { knownPeople, type KnownPerson } from './known-people.ts';

const KNOWN_AT_FIRST = 5;

/** These days need a stand-in, who is offered this pay. */
export interface StandInTerms {
  days: Day[];
  pay: Pay | null;
}

interface Props extends PositionScope {
  standIn?: StandInTerms;
  /** Further ways to fill the place, which stand beside the link. */
  children?: ReactNode;
  onClose: () => void;
}

/** An amount in all was agreed for all the days, so it is not offered for some of them with one tap. */
function useAsking({ production, position, standIn }: Props): Asking {
  const scope = { production, position };
  const usual = termsToOffer(scope, useRoom(scope));
  const days = standIn?.days.length ? standIn.days : usual.days;
  const pay = standIn?.pay ?? position.pay;
  const isPartOfSum =
    standIn && pay?.unit === 'samlet' && days?.length !== positionTerms(production, position.role).days.length;
  return {
    ...scope,
    terms: days && !isPartOfSum ? { days, pay } : undefined,
    suggested: { days, pay: payValuesOf(pay) },
  };
}

/** Lists those who could take a position: first the people whom the manager knows, and then the directory. */
export function FindPeopleDialog(props: Props): ReactNode {
  const { position, standIn, children, onClose } = props;
  const asking = useAsking(props);
  const { openDays } = useRoom(props);
  const [applicants, contacts] = [useOtherApplicants(props), useContacts()];
  const days = asking.suggested.days ?? openDays;
  const known = applicants.data && contacts.data && knownPeople(props, days, applicants.data, contacts.data);
  return (
    <Dialog title={`${standIn ? 'Find afløser' : 'Ledige folk'}: ${positionName(position)}`} onClose={onClose}>
      {asking.terms && (
        <div>
          <p>Et tilbud herfra er på disse vilkår:</p>
          <TermsFacts terms={asking.terms} />
        </div>
      )}
      {standIn && <AskButton {...asking} />}
      {children}
      {known ? (
        <Known people={known} days={days} {...asking} />
      ) : (
        <NotLoaded name="dine folk" query={applicants.data ? contacts : applicants} />
      )}
      {(known ?? (applicants.isError || contacts.isError)) && <Directory days={days} known={known ?? []} {...asking} />}
    </Dialog>
  );
}

function Known({ people, days, ...asking }: Asking & { people: KnownPerson[]; days: Day[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (people.length === 0) return null;
  const shown = showsAll ? people : people.slice(0, KNOWN_AT_FIRST);
  return (
    <section className="stack">
      <h3 className="subheading">Ansøgere og dine folk</h3>
      <Rows label="Ansøgere og dine folk">
        {shown.map((person) => {
          const { key, userId, name, relation, contactinfo } = person;
          return (
            <Row key={key} name={name} badges={relation}>
              {contactinfo && (
                <p className="user-text">
                  <LinkedText text={contactinfo} />
                </p>
              )}
              {userId && <KnownToBeBusy person={{ userId, name }} days={days} productionId={asking.production.id} />}
              <AskButton {...asking} person={person} />
            </Row>
          );
        })}
      </Rows>
      {shown.length < people.length && <ShowMore onClick={() => setShowsAll(true)}>Vis alle {people.length}</ShowMore>}
    </section>
  );
}

function Directory({ days, known, ...asking }: Asking & { days: Day[]; known: KnownPerson[] }): ReactNode {
  const { production, position } = asking;
  const [{ role, remote }, free] = [position, days.join()];
  const list = useFreePeople({ role, location: remote ? '' : production.location, free, offerOn: production.id });
  const found = new Map(list.data?.pages.flatMap(({ people }) => people.map((card) => [card.userId, card] as const)));
  for (const { key } of known) found.delete(key);
  const wider = <Link to={callUrl(`GET ${pages.people}`, {}, { role, free })}>Søg i hele landet</Link>;
  return (
    <section className="stack">
      <h3 className="subheading">Ledige på Filmhold</h3>
      <Entries
        name="ledige folk"
        query={list}
        items={list.data && [...found.values()]}
        empty={
          <EmptyState
            title={known.length > 0 ? 'Ingen andre passer lige nu.' : 'Ingen passer lige nu.'}
            action={wider}
          />
        }
      >
        {(card) => (
          <article key={card.userId} aria-label={card.name} className="stack">
            <PersonLine card={card}>
              <p>
                <strong>{card.name}</strong> {card.hiredBefore && <Badge tone="ink">Hyret før</Badge>}{' '}
                <AvailabilityBadge availability={card.availability} />
              </p>
            </PersonLine>
            <AskButton {...asking} person={card} />
          </article>
        )}
      </Entries>
      <NextPage query={list}>Vis flere</NextPage>
    </section>
  );
}
