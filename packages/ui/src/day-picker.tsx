import { type Day, dayOf } from '@filmhold/contracts/common/days';
import { countDays, daysNotIn, describeDays, sortedDays } from '@filmhold/contracts/production/day-lists';
import { type ReactElement, type Ref, useState } from 'react';
import { DayPicker as Calendar } from 'react-day-picker';
import { da } from 'react-day-picker/locale/da';
import styles from './day-picker.module.css';
import { useDayDrag } from './use-day-drag.ts';

interface DayPickerProps {
  label: string;
  days: Day[];
  onChange: (days: Day[]) => void;
  /** Days that are pointed out, such as the shoot's, and what the legend calls them. */
  marked?: { days: Day[]; label: string };
  /** Keeps days before today from being picked. */
  fromToday?: boolean;
  error?: string;
  ref?: Ref<HTMLFieldSetElement>;
}

// The library works with dates in the browser's time zone. Noon is the same day whatever its clocks do.
const dateOf = (day: Day): Date => new Date(`${day}T12:00`);
const dayFor = (date: Date): Day => date.toLocaleDateString('sv-SE');

const classNames = {
  months: styles.months,
  nav: styles.nav,
  month_caption: styles.caption,
  month_grid: styles.grid,
  selected: styles.selected,
  today: styles.today,
};

/** A month in which a tap picks or drops a day, and a drag does so for a run of days. */
export function DayPicker({ label, days, onChange, marked, fromToday, error, ref }: DayPickerProps): ReactElement {
  const { hasDragged, ...dragHandlers } = useDayDrag(days, onChange);
  const [today] = useState(() => dayOf(new Date()));
  const known = days.length > 0 ? days : (marked?.days ?? []);
  // It follows days that are set from outside, until the user turns a page or picks one.
  const [month, setMonth] = useState<Date>();
  const shown = month ?? dateOf(known.find((day) => day >= today) ?? known.at(-1) ?? today);
  const [picked, pointedOut] = [new Set(days), new Set(marked?.days)];

  function toggle(date: Date): void {
    const day = dayFor(date);
    setMonth(shown);
    if (!hasDragged()) onChange(picked.has(day) ? daysNotIn(days, [day]) : sortedDays([...days, day]));
  }

  return (
    <fieldset ref={ref} tabIndex={-1} className={styles.picker}>
      <legend>{label}</legend>
      <div {...dragHandlers} onPointerDownCapture={() => setMonth(shown)}>
        <Calendar
          mode="multiple"
          locale={da}
          today={dateOf(today)}
          month={shown}
          onMonthChange={setMonth}
          selected={days.map(dateOf)}
          onSelect={(_, date) => toggle(date)}
          disabled={fromToday ? { before: dateOf(today) } : undefined}
          modifiers={{ marked: (date) => pointedOut.has(dayFor(date)) }}
          modifiersClassNames={{ marked: styles.marked ?? '' }}
          classNames={classNames}
        />
      </div>
      {pointedOut.size > 0 && <p className={`small-print ${styles.key}`}>{marked?.label}</p>}
      <output className={`small-print ${styles.summary}`}>
        {days.length > 0 ? `${countDays(days)}: ${describeDays(days)}` : 'Tryk på en dag, eller træk hen over flere.'}
      </output>
      {error && (
        <p role="alert" className={`error-text ${styles.error}`}>
          {error}
        </p>
      )}
    </fieldset>
  );
}
