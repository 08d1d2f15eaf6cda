import { describeDays } from '@filmhold/contracts/production/day-lists';
import { CheckboxField } from '@filmhold/ui/checkbox-field.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { useFields } from '@filmhold/web-kit/form.ts';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useFormState } from 'react-hook-form';
import type { PositionsValues, PositionValues } from './form-values.ts';
import { PositionDays } from './position-days.tsx';
import styles from './position-fields.module.css';

interface Props {
  index: number;
  position: PositionValues;
  /** The position's pay, if its fields are not in the row. */
  pay: string | undefined;
  /** Further fields that are folded away with the details. */
  children: ReactNode;
}

function summaryOf({ days, title, remote, trainee }: PositionValues, pay: string | undefined): string {
  const workDays = days ? describeDays(days) || 'Ingen faste dage' : 'Alle optagedage';
  return [pay, workDays, title, remote && 'Hjemmefra', trainee && 'Ingen erfaring krævet'].filter(Boolean).join(' · ');
}

/** Sums up a position's terms in a line that unfolds into fields. It opens by itself to show an error. */
export function PositionDetails({ index, position, pay, children }: Props): ReactNode {
  const field = useFields<PositionsValues>();
  const { errors: all, submitCount } = useFormState<PositionsValues>();
  const errors = all.positions?.[index];
  const details = useRef<HTMLDetailsElement>(null);
  const hasError = Boolean(errors?.title ?? errors?.days ?? (children && errors?.description));
  useLayoutEffect(() => {
    if (hasError && details.current) details.current.open = true;
  }, [hasError, submitCount]);
  return (
    <details ref={details} className={styles.details}>
      <summary>
        <span>{summaryOf(position, pay)}</span>
        <strong>Detaljer</strong>
        <Icon name="chevron-down" />
      </summary>
      <div className={styles.fields}>
        {children}
        <PositionDays index={index} />
        <TextField label="Betegnelse" optional placeholder="Fx 2. AD" {...field(`positions.${index}.title`)} />
        <div>
          <CheckboxField label="Kan løses hjemmefra" {...field(`positions.${index}.remote`)} />
          <CheckboxField label="Ingen erfaring krævet" {...field(`positions.${index}.trainee`)} />
        </div>
      </div>
    </details>
  );
}
