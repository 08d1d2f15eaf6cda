import type { Day } from '@filmhold/contracts/common/days';
import { Banner } from '@filmhold/ui/banner.tsx';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';

const isWeekday = (day: Day): boolean => new Date(day).getUTCDay() % 6 !== 0;

/** Asks which days of a plain range are work days, and can fill the form's field `name` with the weekdays among `days`. */
export function RangeQuestion({ name, days }: { name: string; days: Day[] }): ReactNode {
  const { setValue, formState } = useFormContext();
  const weekdays = days.filter(isWeekday);
  const pick = (): void => setValue(name, weekdays, { shouldValidate: formState.isSubmitted });
  return (
    <Banner action={weekdays.length > 0 ? { label: 'Vælg alle hverdage', onClick: pick } : undefined}>
      <p>Opslaget har kun en periode, med weekender og fridage. Hvilke dage skal der arbejdes?</p>
    </Banner>
  );
}
