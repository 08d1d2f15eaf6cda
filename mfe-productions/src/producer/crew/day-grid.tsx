import { addDays, type Day } from '@filmhold/contracts/common/days';
import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { classNames } from '@filmhold/ui/class-names.ts';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import type { PositionScope } from '../../model/staffing.ts';
import styles from './day-grid.module.css';
import { allDays, holesIn } from './holes.ts';

const part = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('da-DK', { timeZone: 'UTC', ...options });
const [weekday, month] = [part({ weekday: 'short' }), part({ month: 'short' })];

const marks = {
  agreed: { sign: '●', meaning: 'Aftalt' },
  proposed: { sign: '○', meaning: 'Foreslået' },
  leaving: { sign: '×', meaning: 'Foreslået aflyst' },
};

function markOn(day: Day, { days, proposedTerms }: CrewMember): keyof typeof marks | undefined {
  const isProposed = (proposedTerms?.days ?? days).includes(day);
  if (days.includes(day)) return isProposed ? 'agreed' : 'leaving';
  return isProposed ? 'proposed' : undefined;
}

/** Shows a table with a row for each person and a column for each day. */
export function DayGrid({ production, crew }: { production: Production; crew: CrewMember[] }): ReactNode {
  const days = allDays(production, crew);
  if (days.length === 0) {
    return (
      <p className={styles.key}>
        <Link to={pages.editProduction(production.id)}>Vælg optagedage</Link>, så kan du se, hvem der er der hvornår.
      </p>
    );
  }
  // A line marks the start of each run of consecutive days.
  const columns = days.map((day, at) => ({
    day,
    className: days[at - 1] === addDays(day, -1) ? undefined : styles.gap,
  }));
  return (
    <div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so a keyboard must reach it. */}
      <section aria-label="Holdet dag for dag" tabIndex={0} className={styles.scroller}>
        <table className={styles.grid}>
          <thead>
            <tr>
              <th scope="col">Hvem</th>
              {columns.map(({ day, className }) => (
                <th key={day} scope="col" className={className}>
                  <small>{weekday.format(new Date(day))}</small>
                  {Number(day.slice(8))}
                  <small>{month.format(new Date(day))}</small>
                </th>
              ))}
            </tr>
          </thead>
          {production.positions.map((position) => (
            <PositionRows
              key={position.role}
              production={production}
              position={position}
              crew={crew.filter(({ role }) => role === position.role)}
              columns={columns}
            />
          ))}
        </table>
      </section>
      <p className={styles.key}>
        {Object.values(marks).map(({ sign, meaning }) => `${sign} ${meaning}. `)}Et tal er, hvor mange der mangler den
        dag.
      </p>
    </div>
  );
}

interface RowsProps extends PositionScope {
  crew: CrewMember[];
  columns: { day: Day; className: string | undefined }[];
}

function PositionRows({ production, position, crew, columns }: RowsProps): ReactNode {
  const holes = holesIn(production, position, crew);
  return (
    <tbody>
      {crew.map((member) => (
        <tr key={member._id}>
          <th scope="row">
            {member.name}
            <small>{position.label}</small>
          </th>
          {columns.map(({ day, className }) => {
            const mark = markOn(day, member);
            return (
              <td key={day} className={className} aria-label={mark && marks[mark].meaning}>
                {mark && marks[mark].sign}
              </td>
            );
          })}
        </tr>
      ))}
      {(holes.size > 0 || crew.length < position.count) && (
        <tr className={styles.holes}>
          <th scope="row">
            <Link to={`#${position.role}`}>Mangler</Link>
            <small>{position.label}</small>
          </th>
          {columns.map(({ day, className }) => (
            <td key={day} className={classNames(className, holes.has(day) && styles.hole)}>
              {holes.get(day)}
            </td>
          ))}
        </tr>
      )}
    </tbody>
  );
}
