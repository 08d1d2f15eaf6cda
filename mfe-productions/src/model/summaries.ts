import { formatDay, formatDays } from '@filmhold/contracts/common/days';
import { countDays, describeDays, runsOf } from '@filmhold/contracts/production/day-lists';
import { describeLabelledPay, isPaid } from '@filmhold/contracts/production/pay';
import type { ProductionSummary } from '@filmhold/contracts/production/replies/production';

type Position = ProductionSummary['positions'][number];
type Shoot = Pick<ProductionSummary, 'shootStart' | 'shootEnd' | 'shootDays'>;

export function shootDays(shoot: Shoot, month: 'long' | 'short' = 'long'): string | null {
  const { shootStart, shootEnd, shootDays: days } = shoot;
  if (days)
    return month === 'short' && runsOf(days).length > 3
      ? `${countDays(days)}, ${shootDays({ shootStart, shootEnd, shootDays: null }, month)}`
      : describeDays(days);
  if (!shootStart) return shootEnd && `Til ${formatDay(shootEnd, month)}`;
  if (!shootEnd) return `Fra ${formatDay(shootStart, month)}`;
  return formatDays(shootStart, shootEnd, month);
}

/** Describes the position's own days, or the shoot's days if it has none. */
export function workDays(shoot: Shoot, { days }: Pick<Position, 'days'>): string | null {
  if (!days) return shootDays(shoot, 'short');
  return (
    shootDays({ shootStart: days[0] ?? null, shootEnd: days.at(-1) ?? null, shootDays: days }, 'short') ||
    'Ingen faste dage'
  );
}

export const placesLeft = ({ count, hired }: Pick<Position, 'count' | 'hired'>): number => count - hired;

/** Gives a text such as "2 × Klipper (Trailer, hjemmefra)", where 2 is the number of places left. */
export function positionSummary(position: Pick<Position, 'label' | 'title' | 'count' | 'hired' | 'remote'>): string {
  const { label, title, remote } = position;
  const left = placesLeft(position);
  const notes = [title, remote && 'hjemmefra'].filter(Boolean).join(', ');
  return `${left > 1 ? `${left} × ` : ''}${label}${notes && ` (${notes})`}`;
}

/** Describes the pay of all the positions in one line. If only some are paid, it names them. */
export function paySummary(positions: Pick<Position, 'label' | 'pay'>[]): string {
  const terms = new Set(positions.map(({ pay }) => describeLabelledPay(pay)));
  const paid = positions.filter(({ pay }) => isPaid(pay));
  if (terms.size === 1 || paid.length === 0) return [...terms].join(' / ');
  return paid.length === positions.length ? 'Lønnet' : `Lønnet for ${paid.map(({ label }) => label).join(', ')}`;
}
