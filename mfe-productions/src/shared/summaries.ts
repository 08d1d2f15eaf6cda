import type { ProductionSummary } from '@filmhold/contracts/calls/production-reply';
import { formatDay, formatDays } from '@filmhold/contracts/days';
import { describePay, isPaid } from '@filmhold/contracts/pay';

type Position = ProductionSummary['positions'][number];
type Shoot = Pick<ProductionSummary, 'shootStart' | 'shootEnd'>;

export function shootDays({ shootStart, shootEnd }: Shoot, month: 'long' | 'short' = 'long'): string | null {
  if (!shootStart) return shootEnd && `Til ${formatDay(shootEnd, month)}`;
  if (!shootEnd) return `Fra ${formatDay(shootStart, month)}`;
  return formatDays(shootStart, shootEnd, month);
}

/** Such as "2 × Klipper (Trailer, hjemmefra)". */
export function positionSummary(position: Pick<Position, 'label' | 'title' | 'count' | 'remote'>): string {
  const { label, title, count, remote } = position;
  const notes = [title, remote && 'hjemmefra'].filter(Boolean).join(', ');
  return `${count > 1 ? `${count} × ` : ''}${label}${notes && ` (${notes})`}`;
}

/** The pay of all the positions in one line. If only some are paid, it names them. */
export function paySummary(positions: Pick<Position, 'label' | 'pay'>[]): string {
  const terms = new Set(positions.map(({ pay }) => describePay(pay)));
  const paid = positions.filter(({ pay }) => isPaid(pay));
  if (terms.size === 1 || paid.length === 0) return [...terms].join(' / ');
  return paid.length === positions.length ? 'Lønnet' : `Lønnet for ${paid.map(({ label }) => label).join(', ')}`;
}
