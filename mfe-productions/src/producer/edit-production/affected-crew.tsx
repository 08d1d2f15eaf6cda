import type { Day } from '@filmhold/contracts/common/days';
import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { daysNotIn } from '@filmhold/contracts/production/day-lists';
import { afterEdit } from '@filmhold/contracts/production/moves';
import { describeLabelledPay } from '@filmhold/contracts/production/pay';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { roleLabel } from '@filmhold/contracts/production/roles';
import {
  describeWorkDays,
  positionTerms,
  sameDays,
  samePay,
  sameTerms,
  type Terms,
} from '@filmhold/contracts/production/terms';
import { Banner } from '@filmhold/ui/banner.tsx';
import { DayPicker } from '@filmhold/ui/day-picker.tsx';
import { Facts } from '@filmhold/ui/facts.tsx';
import { type ReactNode, useState } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { useCrew } from '../../api/crew.ts';
import panel from '../../components/panel.module.css';
import { Row, Rows } from '../../components/rows.tsx';
import { Toolbar, ToolButton } from '../../components/toolbar.tsx';
import { UNREACHABLE } from '../../model/offer-wording.ts';
import type { SavedValues } from '../production-form/form-values.ts';
import { useTypedShoot } from '../production-form/shoot-fields.tsx';
import { KnownToBeBusy } from '../terms/known-to-be-busy.tsx';
import { editOf, type EditValues } from './day-moves.ts';

/** The rest of a larger crew is shown on request. */
const MAX_SHOWN = 20;

/** Before the form is saved, this shows each person's old and new days and pay, and lets the producer change the days. */
export function AffectedCrew({ production, saved }: { production: Production; saved: SavedValues }): ReactNode {
  const hasCrew = production.positions.some(({ hired }) => hired > 0);
  const { data: crew, isError } = useCrew(production, hasCrew);
  const shoot = useTypedShoot();
  const [positions, moves] = useWatch<EditValues, ['positions', 'moves']>({ name: ['positions', 'moves'] });
  const { field } = useController<EditValues, 'chosenDays'>({ name: 'chosenDays' });
  const [showsAll, setShowsAll] = useState(false);
  if (!hasCrew) return null;
  if (!crew) {
    const text = 'Ændrer du dage eller løn, bliver de hyrede, som det angår, spurgt.';
    return <Banner tone="warning">{isError ? `Kunne ikke hente holdet. ${text}` : text}</Banner>;
  }

  const edit = editOf(saved, { ...saved, ...shoot, positions, moves });
  const chosen = field.value ?? {};
  const affected = crew.flatMap((member) => {
    const { _id, userId, days, pay = null, proposedTerms = { days, pay } } = member;
    const { askedTerms } = afterEdit(edit, { ...member, terms: { days, pay } }, chosen[_id]);
    // A guest is not asked about other pay, so theirs stays.
    const asked = userId ? askedTerms : { ...askedTerms, pay };
    return chosen[_id] || !sameTerms(asked, proposedTerms) ? { member, asked } : [];
  });
  if (affected.length === 0) return null;

  const shown = showsAll ? affected : affected.slice(0, MAX_SHOWN);
  return (
    <section aria-label="Det betyder det for holdet" className={panel.panel}>
      <h2 className="subheading">Det betyder det for holdet</h2>
      {affected.some(({ member }) => member.userId) && (
        <p>Når du gemmer, spørger vi de hyrede. Det aftalte gælder, til de siger ja.</p>
      )}
      <Rows label="Ændringer for holdet">
        {shown.map(({ member, asked }) => (
          <Person
            key={member._id}
            productionId={production.id}
            member={member}
            asked={asked}
            posted={positionTerms(edit.after, member.role).days}
            onChoose={(days) => field.onChange({ ...chosen, [member._id]: days })}
          />
        ))}
      </Rows>
      {shown.length < affected.length && (
        <Toolbar>
          <ToolButton onClick={() => setShowsAll(true)}>Vis alle {affected.length}</ToolButton>
        </Toolbar>
      )}
    </section>
  );
}

interface PersonProps {
  productionId: string;
  member: CrewMember;
  asked: Terms;
  /** These are the position's new days. */
  posted: Day[];
  onChoose: (days: Day[]) => void;
}

function Person({ productionId, member, asked, posted, onChoose }: PersonProps): ReactNode {
  const { userId, name, role, days, pay = null } = member;
  const [isPicking, setIsPicking] = useState(false);
  const hasNewDays = !sameDays(days, asked.days);
  const facts = {
    Før: hasNewDays && describeWorkDays(days),
    [hasNewDays ? 'Efter' : 'Dage']: describeWorkDays(asked.days),
    'Ny løn': !samePay(pay, asked.pay) && `${describeLabelledPay(asked.pay)} (før: ${describeLabelledPay(pay)})`,
  };
  return (
    <Row name={name} badges={roleLabel(role)}>
      <Facts layout="lines" facts={facts} />
      {member.unreachable && <p>{UNREACHABLE}</p>}
      {!userId && (
        <p>
          Gæst. Dagene flytter med det samme, {member.noticeObstacle ? 'så giv selv besked' : 'og vi sender en mail'}.
        </p>
      )}
      {hasNewDays && asked.days.length === 0 && <Banner tone="warning">Personen har så ingen dage tilbage.</Banner>}
      {userId && (
        <KnownToBeBusy person={{ userId, name }} days={daysNotIn(asked.days, days)} productionId={productionId} />
      )}
      {isPicking ? (
        <DayPicker
          label={`Dage for ${name}`}
          days={asked.days}
          marked={{ days: posted, label: 'Stillingens dage' }}
          onChange={onChoose}
        />
      ) : (
        <Toolbar>
          <ToolButton onClick={() => setIsPicking(true)}>Ret dagene</ToolButton>
        </Toolbar>
      )}
    </Row>
  );
}
