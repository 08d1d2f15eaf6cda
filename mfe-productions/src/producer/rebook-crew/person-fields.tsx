import type { Day } from '@filmhold/contracts/common/days';
import { countDays } from '@filmhold/contracts/production/day-lists';
import { describeLabelledPay } from '@filmhold/contracts/production/pay';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { describeWorkDays } from '@filmhold/contracts/production/terms';
import { CheckboxField } from '@filmhold/ui/checkbox-field.tsx';
import { Facts } from '@filmhold/ui/facts.tsx';
import { type ReactNode, useState } from 'react';
import { get, useController, useFormState, useWatch } from 'react-hook-form';
import { DayChoices } from '../../components/day-choices.tsx';
import panel from '../../components/panel.module.css';
import { Toolbar, ToolButton } from '../../components/toolbar.tsx';
import { useShootDays } from '../production-form/shoot-fields.tsx';
import { KnownToBeBusy } from '../terms/known-to-be-busy.tsx';
import { PayFields } from '../terms/pay-fields.tsx';
import { payOf, type PayValues } from '../terms/terms-values.ts';
import { daysAmong, type FormerMember, workedSomeDays } from './former-crew.ts';

interface Props {
  original: Production;
  member: FormerMember;
  /** The path in the form to this person's values, such as `people.0.`. */
  prefix: string;
}

function hintOf({ userId, role, isAsked, unreachable }: FormerMember): string {
  if (!userId)
    return `${roleLabel(role)} · gæst. ${isAsked ? 'Får tilbuddet på mail.' : 'Ring selv, og sæt kryds, når du har fået et ja.'}`;
  return roleLabel(role) + (unreachable ? ' · kan ikke få tilbud' : '');
}

/** Shows the terms that one person is offered. The days are open from the start for someone who worked only some. */
export function PersonFields({ original, member, prefix }: Props): ReactNode {
  const { userId, name, role, unreachable } = member;
  const { field } = useController<Record<string, boolean>>({ name: `${prefix}chosen` });
  const [picked, pay] = useWatch({ name: [`${prefix}days`, `${prefix}pay`] }) as [Day[] | null, PayValues];
  const hasBadPay = Boolean(get(useFormState().errors, `${prefix}pay`));
  const [isEditing, setIsEditing] = useState(false);
  const shootDays = useShootDays();
  const hasDays = original.positions.find((position) => position.role === role)?.days?.length !== 0;
  const days = hasDays ? daysAmong(shootDays, picked) : [];
  const choosesDays = hasDays && shootDays.length > 1 && (isEditing || picked !== null);

  return (
    <fieldset aria-label={name} className={panel.panel}>
      <CheckboxField
        label={name}
        hint={hintOf(member)}
        disabled={unreachable && !field.value}
        checked={field.value}
        onChange={({ target }) => field.onChange(target.checked)}
      />
      {field.value && (
        <>
          {workedSomeDays(original, member) && <p>Havde kun {countDays(member.days)} sidst.</p>}
          {choosesDays && (
            <DayChoices name={`${prefix}days`} days={shootDays} all="Alle optagedage" label="Kun disse dage" />
          )}
          {isEditing || hasBadPay ? (
            <PayFields name={`${prefix}pay`} />
          ) : (
            <div>
              <Facts
                layout="lines"
                facts={{
                  Dage: !choosesDays && days.length > 0 && describeWorkDays(days),
                  Løn: describeLabelledPay(payOf(pay)),
                }}
              />
              <Toolbar>
                <ToolButton onClick={() => setIsEditing(true)}>Ret dage og løn</ToolButton>
              </Toolbar>
            </div>
          )}
          {member.pay === undefined && (
            <p className="small-print">Den aftalte løn er ikke gemt længere, så her står stillingens.</p>
          )}
          {userId && <KnownToBeBusy person={{ userId, name }} days={days} />}
        </>
      )}
    </fieldset>
  );
}
