import { addDays, type Day, dayOf, formatDay } from '@filmhold/contracts/common/days';
import { day } from '@filmhold/contracts/common/fields';
import { sortedDays } from '@filmhold/contracts/production/day-lists';
import { workDaysOf } from '@filmhold/contracts/production/terms';
import { Button } from '@filmhold/ui/button.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { type ReactNode, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import fold from '../../components/fold.module.css';
import { daysToCome, hasPassed } from '../../model/has-passed.ts';
import type { SavedValues } from '../production-form/form-values.ts';
import { planOf } from '../production-form/plan-of.ts';
import { useSetShootDays, useShootDays, useTypedShoot } from '../production-form/shoot-fields.tsx';
import { type Choices, type DayMoves, type EditValues, postponed } from './day-moves.ts';

const DAY_MS = 86_400_000;

interface Props {
  saved: SavedValues;
  dayMoves: DayMoves;
  onChoose: (choices: Choices) => void;
}

/** Days that have been shot stay where they are. */
export function Postpone({ saved, dayMoves, onChoose }: Props): ReactNode {
  const { setValue } = useFormContext<EditValues>();
  const [isRange, days, setDays] = [!useTypedShoot().shootDays, useShootDays(), useSetShootDays()];
  const [newFirst, setNewFirst] = useState('');
  const [first] = [...daysToCome(days), ...days];
  if (!first) return null;

  function postpone(from: Day, to: Day): void {
    const by = (Date.parse(to) - Date.parse(from)) / DAY_MS;
    const since = hasPassed(from) ? '' : dayOf(new Date());
    const moved = sortedDays(days.map((each) => (each >= since ? addDays(each, by) : each)));
    if (isRange && from === days[0]) {
      setValue('shootStart', to);
      setValue('shootEnd', moved.at(-1) ?? to);
    } else setDays(moved);
    onChoose(postponed(workDaysOf(planOf(saved)), dayMoves, since, by));
  }

  const chosen = day.safeParse(newFirst).data;
  return (
    <details className={fold.fold}>
      <summary>Udskyd hele optagelsen</summary>
      <div className="stack">
        <TextField
          type="date"
          max="2999-12-31"
          label="Ny første dag"
          hint={
            chosen === first
              ? `Optagelserne begynder nu ${formatDay(first)}. Husk at gemme.`
              : `I stedet for ${formatDay(first)}. Dagene efter flytter lige så langt.`
          }
          value={newFirst}
          onChange={({ target }) => setNewFirst(target.value)}
        />
        <Button fit variant="secondary" disabled={!chosen} onClick={() => chosen && postpone(first, chosen)}>
          Flyt alle dage
        </Button>
      </div>
    </details>
  );
}
