import { formatDays } from '@filmhold/contracts/common/days';
import type { EventData } from '@filmhold/contracts/events';
import type { Alert } from '@filmhold/contracts/production/calls/alerts';
import { describeSearch } from '@filmhold/contracts/production/describe-search';
import { describePay } from '@filmhold/contracts/production/pay';
import { type RoleId, roleLabel } from '@filmhold/contracts/production/roles';
import { positionDays, shootRange } from '@filmhold/contracts/production/shoot';
import { describeWorkDays } from '@filmhold/contracts/production/terms';
import { openPositions, type StoredPosition, type StoredProduction } from '../postings/index.ts';
import type { Hit } from './match-alerts.ts';

/**
 * Picks the alerts that a mail names, and that its unsubscribe link stops. They are those that matched and have the
 * mail's frequency. If the user has since changed the frequency of them all, the mail names them all.
 */
export function describeCauses(hits: Hit[], frequency: Alert['frequency']): EventData<'alert.matched'>['alerts'] {
  const matched = [...new Set(hits.map(({ alert }) => alert))];
  const causes = matched.filter((alert) => alert.frequency === frequency);
  return (causes.length > 0 ? causes : matched).map((alert) => ({ alertId: alert._id, search: describeSearch(alert) }));
}

/** A shoot that is too long for a list of days is described by its first and last day. */
function describePositionDays(production: StoredProduction, position: StoredPosition): string | undefined {
  const days = positionDays(production, position);
  if (position.days || days.length > 0) return describeWorkDays(days);
  const range = shootRange(production);
  return range && formatDays(range.first, range.last, 'short');
}

/** The mail leads with these positions. If the alerts find all of them alike, it singles out none. */
function rolesToLeadWith(production: StoredProduction, hits: Hit[]): Set<RoleId> {
  const openCount = openPositions(production).length;
  const particular = hits.filter(({ roles, singledOut }) => singledOut || roles.length < openCount);
  return new Set(particular.flatMap(({ roles }) => roles));
}

export function describeMatch(
  production: StoredProduction,
  hits: Hit[],
): EventData<'alert.matched'>['productions'][number] {
  const askedFor = rolesToLeadWith(production, hits);
  return {
    productionId: production._id,
    title: production.title,
    location: production.location,
    town: production.town ?? undefined,
    deadline: production.deadline ?? undefined,
    positions: openPositions(production).map((position) => {
      const { role, title, pay } = position;
      return {
        label: title ? `${roleLabel(role)} (${title})` : roleLabel(role),
        pay: describePay(pay),
        days: describePositionDays(production, position),
        askedFor: askedFor.has(role) ? role : undefined,
      };
    }),
  };
}
