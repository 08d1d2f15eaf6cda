import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { costOf } from '@filmhold/contracts/production/cost';
import { formatAmount } from '@filmhold/contracts/production/pay';

/** The result reads like "Løn i alt: 84.000 kr. 2 uden kendt sum er ikke regnet med.". It is empty if no one is paid. */
export function describeCost(crew: CrewMember[]): string {
  const { total, withoutTotal } = costOf(crew);
  const deferred = crew.filter(({ pay }) => pay?.type === 'udskudt').length;
  if (total === 0 && withoutTotal === 0) return '';
  return [
    `Løn i alt: ${formatAmount(total)} kr.`,
    withoutTotal > 0 && `${withoutTotal} uden kendt sum er ikke regnet med.`,
    deferred > 0 && 'Udskudt løn er ikke med.',
  ]
    .filter(Boolean)
    .join(' ');
}
