import type { Day } from '@filmhold/contracts/common/days';
import { countDays } from '@filmhold/contracts/production/day-lists';
import { moveDays } from '@filmhold/contracts/production/moves';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { shootDaysOf } from '@filmhold/contracts/production/shoot';
import { describeWorkDays, sameDays } from '@filmhold/contracts/production/terms';
import { Facts } from '@filmhold/ui/facts.tsx';
import { SelectField } from '@filmhold/ui/select-field.tsx';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import panel from '../../components/panel.module.css';
import { Row, Rows } from '../../components/rows.tsx';
import { Toolbar, ToolButton } from '../../components/toolbar.tsx';
import { formatWeekday } from '../../model/wording.ts';
import type { SavedValues } from '../production-form/form-values.ts';
import { shootOf } from '../production-form/plan-of.ts';
import { useShootDays } from '../production-form/shoot-fields.tsx';
import { type Choices, type DayMoves, dayMovesOf, type EditValues } from './day-moves.ts';
import { Postpone } from './postpone.tsx';

/** A longer list of days is folded away. */
const MAX_SHOWN = 10;

/** Lets the producer say which day becomes which. Positions that have days of their own move along. */
export function MoveDays({ saved }: { saved: SavedValues }): ReactNode {
  const { field } = useController<EditValues, 'moves'>({ name: 'moves' });
  const [was, is] = [shootDaysOf(shootOf(saved)), useShootDays()];
  const dayMoves = dayMovesOf(was, is, field.value);
  const moved = useMovedPositions(saved, dayMoves);
  const [showsAll, setShowsAll] = useState(false);
  const { moves, leaving, arriving } = dayMoves;
  if (was.length === 0) return null;

  const targets: Choices = Object.fromEntries([
    ...leaving.map((from) => [from, '']),
    ...moves.map(({ from, to }) => [from, to]),
  ]);
  const options = Object.fromEntries(arriving.map((day) => [day, formatWeekday(day)]));
  const shown = showsAll ? leaving : leaving.slice(0, MAX_SHOWN);
  return (
    <>
      <Postpone saved={saved} dayMoves={dayMoves} onChoose={field.onChange} />
      {leaving.length > 0 && (arriving.length > 0 || moved.length > 0) && (
        <fieldset aria-label="Flyttede dage" className={panel.panel}>
          <h3>Hvilken dag bliver til hvilken?</h3>
          {shown.map((from) => (
            <SelectField
              key={from}
              label={`${formatWeekday(from)} bliver til`}
              blank="Udgår"
              options={options}
              value={targets[from]}
              onChange={({ target }) => field.onChange({ ...targets, [from]: target.value })}
            />
          ))}
          {shown.length < leaving.length && (
            <Toolbar>
              <ToolButton onClick={() => setShowsAll(true)}>Vis alle {countDays(leaving)}</ToolButton>
            </Toolbar>
          )}
          {moved.length > 0 && (
            <Rows label="Stillinger med egne dage">
              {moved.map(({ role, before, after }) => (
                <Row key={role} name={roleLabel(role)}>
                  <Facts layout="lines" facts={{ Før: describeWorkDays(before), Nu: describeWorkDays(after) }} />
                </Row>
              ))}
            </Rows>
          )}
        </fieldset>
      )}
    </>
  );
}

/** Keeps the positions' own days in step with the moves, unless the user has picked others, and lists those that differ. */
function useMovedPositions(
  saved: SavedValues,
  { moves, leaving }: DayMoves,
): { role: string; before: Day[]; after: Day[] }[] {
  const { getValues, setValue } = useFormContext<EditValues>();
  const own = saved.positions.flatMap(({ role, days }) =>
    days ? { role, days, moved: moveDays(days, moves, leaving) } : [],
  );
  const lastMoved = useRef(own);
  useEffect(() => {
    for (const [index, { role, days }] of getValues('positions').entries()) {
      const [last, next] = [lastMoved.current, own].map((each) => each.find((other) => other.role === role)?.moved);
      if (days && last && next && sameDays(days, last) && !sameDays(days, next))
        setValue(`positions.${index}.days`, next);
    }
    lastMoved.current = own;
  });

  const typed = useWatch<EditValues, 'positions'>({ name: 'positions' });
  return own.flatMap(({ role, days: before }) => {
    const after = typed.find((position) => position.role === role)?.days;
    return after && !sameDays(before, after) ? { role, before, after } : [];
  });
}
