import type { Day } from '@filmhold/contracts/common/days';
import { daysIn, daysNotIn, describeDays } from '@filmhold/contracts/production/day-lists';
import { positionDays } from '@filmhold/contracts/production/shoot';
import type { Terms } from '@filmhold/contracts/production/terms';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { type ReactNode, useState } from 'react';
import { get, useFormState, useWatch } from 'react-hook-form';
import { useRoom } from '../../api/room.ts';
import styles from '../../components/panel.module.css';
import { TermsFacts } from '../../components/terms-facts.tsx';
import type { PositionScope } from '../../model/staffing.ts';
import { DaysField } from './days-field.tsx';
import { KnownToBeBusy } from './known-to-be-busy.tsx';
import { PayFields } from './pay-fields.tsx';
import { RangeQuestion } from './range-question.tsx';
import { hasOnlyRange } from './suggested-terms.ts';
import { payOf, type PayValues } from './terms-values.ts';

interface Props extends PositionScope {
  /** The path in the form to `days` and `pay`, such as `hires.0.`. */
  prefix?: string;
  /** The person already has these days, so there is no need to warn of them. */
  held?: Day[];
  /** These people would get the terms. */
  people?: { userId: string; name: string }[];
  /** Starts with the fields open, and not with a summary. */
  open?: boolean;
  /** Shows remarks about the terms that are typed. */
  children?: (terms: Terms) => ReactNode;
}

/** Every offer, hire, booking and proposal has its days and pay chosen here, with the same warnings. */
export function TermsFields(props: Props): ReactNode {
  const { production, position, prefix = '', held = [], people = [], open = false, children } = props;
  const [days, pay] = useWatch({ name: [`${prefix}days`, `${prefix}pay`] }) as [Day[] | null, PayValues];
  const { errors, isSubmitting } = useFormState();
  const { full, openDays } = useRoom(props);
  const [isEditing, setIsEditing] = useState(open);
  if (!isEditing && !days) setIsEditing(true);

  const terms = { days: days ?? [], pay: payOf(pay) };
  const newDays = daysNotIn(terms.days, held);
  const taken = daysIn(newDays, full);
  const marked = { days: positionDays(production, position), label: 'Stillingens dage' };

  return (
    <>
      {!days && hasOnlyRange(props) && <RangeQuestion name={`${prefix}days`} days={openDays} />}
      {isEditing || get(errors, `${prefix}days`) || get(errors, `${prefix}pay`) ? (
        <>
          <DaysField name={`${prefix}days`} label="Dage" marked={marked} />
          <PayFields name={`${prefix}pay`} />
        </>
      ) : (
        <div className={styles.panel}>
          <TermsFacts terms={terms} />
          <Button fit variant="secondary" onClick={() => setIsEditing(true)}>
            Ret dage og løn
          </Button>
        </div>
      )}
      {taken.length > 0 && !isSubmitting && (
        <Banner tone="warning">Stillingen er allerede besat {describeDays(taken)}.</Banner>
      )}
      {people.map((person) => (
        <KnownToBeBusy key={person.userId} person={person} days={newDays} productionId={production.id} />
      ))}
      {children?.(terms)}
    </>
  );
}
