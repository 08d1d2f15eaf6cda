import { formatDay } from '@filmhold/contracts/common/days';
import { TextField } from '@filmhold/ui/text-field.tsx';
import type { ReactNode, SyntheticEvent } from 'react';
import { useController } from 'react-hook-form';

/**
 * A date input's value is blank while it holds half a date or 31 February. The form gets this value instead, so that it
 * shows an error rather than silently saving no date.
 */
const NOT_A_DAY = 'not-a-day';

interface Props {
  name: string;
  label: string;
  hint?: string;
}

export function DayField({ name, label, hint }: Props): ReactNode {
  const { field, fieldState } = useController<Record<string, string>>({ name });
  const isBad = field.value === NOT_A_DAY;

  // The hint spells the date out, because the input uses the browser's format, where 03/01 may mean 1 March.
  const inDanish = field.value && !isBad ? `${formatDay(field.value)}.` : '';

  function read({ currentTarget: { validity, value } }: SyntheticEvent<HTMLInputElement>): void {
    // Some browsers let a year have six digits.
    const day = validity.badInput || /^\d{5}/.test(value) ? NOT_A_DAY : value;
    if (day !== field.value) field.onChange(day);
  }

  return (
    <TextField
      type="date"
      optional
      label={label}
      hint={[inDanish, hint].join(' ').trim()}
      max="2999-12-31"
      error={fieldState.error && (isBad ? 'Datoen er ikke hel, eller den findes ikke.' : fieldState.error.message)}
      {...field}
      value={isBad ? '' : field.value}
      onChange={read}
      onKeyUp={read}
      onBlur={read}
    />
  );
}
