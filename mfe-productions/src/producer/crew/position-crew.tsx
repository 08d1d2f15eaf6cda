import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import type { Offer } from '@filmhold/contracts/production/calls/offers';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import { Button } from '@filmhold/ui/button.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { type ReactNode, useState } from 'react';
import fold from '../../components/fold.module.css';
import { Rows } from '../../components/rows.tsx';
import { roomIn, takesBookings, takesHires } from '../../model/room.ts';
import { positionName, type PositionScope } from '../../model/staffing.ts';
import { formatCount } from '../../model/wording.ts';
import { FindPeopleButton } from '../make-offer/find-people.tsx';
import { OfferButton } from '../make-offer/offer-button.tsx';
import { OfferRow } from '../make-offer/offer-row.tsx';
import styles from './crew.module.css';
import { MemberRow } from './member-row.tsx';
import { PhoneBookingDialog } from './phone-booking-dialog.tsx';

interface Props extends PositionScope {
  crew: CrewMember[];
  offers: Offer[];
}

export function PositionCrew({ production, position, crew, offers }: Props): ReactNode {
  const [outcome, showOutcome] = useOutcome();
  const [adding, setAdding] = useState(false);
  const name = positionName(position);
  const scope = { production, position, onDone: showOutcome };
  const room = roomIn(production, position, crew);
  const lacksPeople = takesHires(position, room);
  const canBook = takesBookings(production, position, room);
  const standIns = crew.length - position.count;
  // While a place is empty, the manager needs to see who has declined and who has not answered.
  const isCurrent = ({ status }: Offer): boolean =>
    status === 'open' || (lacksPeople && (status === 'declined' || status === 'expired'));
  const { current = [], earlier = [] } = Object.groupBy(offers, (offer) => (isCurrent(offer) ? 'current' : 'earlier'));
  const rowsOf = (some: Offer[]): ReactNode =>
    some.map((offer) => <OfferRow key={offer._id} offer={offer} onDone={showOutcome} />);
  return (
    <section id={position.role} aria-label={name} className={styles.position}>
      <header>
        <h3 className="user-text">{name}</h3>
        <p className="muted">
          {Math.min(crew.length, position.count)} af {position.count}
          {standIns > 0 && ` og ${formatCount(standIns, 'afløser', 'afløsere')}`}
          {standIns >= 0 && room.openDays.length > 0 && ` · Mangler ${describeDays(room.openDays)}`}
          {lacksPeople && !canBook && ' · Lukket'}
        </p>
      </header>
      {crew.length > 0 && (
        <Rows label={`${name}: på holdet`}>
          {crew.map((member) => (
            <MemberRow key={member._id} member={member} {...scope} />
          ))}
        </Rows>
      )}
      <div className={styles.screenOnly}>
        {outcome}
        {current.length > 0 && <Rows label={`${name}: tilbud`}>{rowsOf(current)}</Rows>}
        <Actions>
          <FindPeopleButton variant="secondary" production={production} position={position} />
          <OfferButton variant="secondary" {...scope} />
          {canBook && (
            <Button variant="quiet" onClick={() => setAdding(true)} icon="plus">
              Booket på telefon
            </Button>
          )}
        </Actions>
        {earlier.length > 0 && (
          <details className={fold.fold}>
            <summary>Afsluttede tilbud ({earlier.length})</summary>
            <Rows label={`${name}: afsluttede tilbud`}>{rowsOf(earlier)}</Rows>
          </details>
        )}
      </div>
      {adding && <PhoneBookingDialog {...scope} onClose={() => setAdding(false)} />}
    </section>
  );
}
