import type { Day } from '@filmhold/contracts/common/days';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import { CheckboxField } from '@filmhold/ui/checkbox-field.tsx';
import { ChoiceList } from '@filmhold/ui/choice-list.tsx';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { formatWeekday } from '../model/wording.ts';

interface Props {
  name?: string;
  days: Day[];
  /** The label of the choice that means every day, which the form stores as null. */
  all: string;
  label: string;
}

/** Lets the user narrow a form's `days` down to some of the given days. */
export function DayChoices({ name = 'days', days, all, label }: Props): ReactNode {
  const { field, fieldState } = useController<Record<string, Day[] | null>>({ name });
  if (days.length < 2 && !field.value) return null;
  return (
    <div>
      <CheckboxField
        label={all}
        hint={describeDays(days)}
        checked={!field.value}
        onChange={({ target }) => field.onChange(target.checked ? null : [])}
      />
      {field.value && (
        <ChoiceList
          ref={field.ref}
          compact
          label={label}
          options={days.map((value) => ({ value, label: formatWeekday(value) }))}
          chosen={field.value}
          onChange={field.onChange}
          error={fieldState.error?.message}
        />
      )}
    </div>
  );
}
