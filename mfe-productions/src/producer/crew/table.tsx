import type { Day } from '@filmhold/contracts/common/days';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import { describeLabelledPay, describePay, type Pay, payTypes } from '@filmhold/contracts/production/pay';
import { shootDaysOf } from '@filmhold/contracts/production/shoot';
import { describeWorkDays, sameDays, samePay, type Terms } from '@filmhold/contracts/production/terms';
import { classNames } from '@filmhold/ui/class-names.ts';
import { MoreMenu } from '@filmhold/ui/menu.tsx';
import type { ReactNode } from 'react';
import { positionName, type PositionScope } from '../../model/staffing.ts';
import { formatWeekday } from '../../model/wording.ts';
import styles from './table.module.css';

/** A table on a desktop and in print, and a list of three-line rows on a phone. `columns` are days. */
export function Table({ label, columns, children }: { label: string; columns: Day[]; children: ReactNode }): ReactNode {
  return (
    <table aria-label={label} className={styles.table}>
      <thead>
        <tr>
          <th scope="col">Hvem</th>
          <th scope="col">Kontakt</th>
          <th scope="col" className={styles.status}>
            Status
          </th>
          <th scope="col">Dage</th>
          {columns.map((day) => (
            <th key={day} scope="col" className={styles.day}>
              {formatWeekday(day).replaceAll('.', '').replaceAll(' ', '\n')}
            </th>
          ))}
          <th scope="col" className={styles.pay}>
            Løn
          </th>
          <th scope="col">
            <span className="visually-hidden">Mere</span>
          </th>
        </tr>
      </thead>
      {children}
    </table>
  );
}

export interface RowScope extends PositionScope {
  columns: Day[];
}

interface RowProps extends RowScope {
  name: string;
  isVacancy?: boolean;
  contact?: ReactNode;
  status?: ReactNode;
  days: Day[];
  absentDays?: Day[];
  /** Gives what stands in a day's column. */
  markOn: (day: Day) => ReactNode;
  pay?: Pay | null;
  proposed?: Terms;
  /** The entries of the row's menu. */
  actions?: ReactNode;
}

function shortPay(pay: Pay | null): ReactNode {
  // A fee needs no name beside its amount, while any other kind of pay does.
  if (pay) return describePay(pay).replace(`${payTypes.fast}, `, '');
  return (
    <>
      <span className={styles.ownLabel}>Løn: </span>
      {describeLabelledPay(pay)}
    </>
  );
}

export function TableRow(props: RowProps): ReactNode {
  const { production, position, columns, name, isVacancy, contact, status, days, markOn, pay, proposed, actions } =
    props;
  const shootDays = shootDaysOf(production);

  function shortDays(some: Day[]): string {
    if (some.length === 0) return isVacancy ? '' : describeWorkDays(some);
    return some.length > 1 && sameDays(some, shootDays) ? `Alle ${some.length} dage` : describeDays(some);
  }

  return (
    <tr className={classNames(isVacancy && styles.vacancy)}>
      <th scope="row" className={styles.who}>
        <strong>{name}</strong> <span>{positionName(position)}</span>
      </th>
      <td className={styles.contact}>{contact}</td>
      <td className={styles.status}>{status}</td>
      <td className={styles.days}>
        {shortDays(days)}
        {props.absentDays && <em> Fravær: {describeDays(props.absentDays)}</em>}
        {proposed && !sameDays(proposed.days, days) && <em> Foreslået: {shortDays(proposed.days)}</em>}
      </td>
      {columns.map((day) => (
        <td key={day} className={styles.day}>
          {markOn(day)}
        </td>
      ))}
      <td className={styles.pay}>
        {pay !== undefined && shortPay(pay)}
        {proposed && !samePay(proposed.pay, pay ?? null) && <em> Foreslået: {shortPay(proposed.pay)}</em>}
      </td>
      <td className={styles.actions}>{actions && <MoreMenu name={name}>{actions}</MoreMenu>}</td>
    </tr>
  );
}
