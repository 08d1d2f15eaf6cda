import type { RoleId } from '@filmhold/contracts/production/roles';
import type { StoredProduction } from '../postings/index.ts';
import { type Found, positionsFoundBy } from '../search/index.ts';
import type { StoredAlert } from './alert.ts';

/** A hit is an alert together with the new positions that it finds in a production. */
export interface Hit extends Found {
  alert: StoredAlert;
}

function hitsOf(alert: StoredAlert, production: StoredProduction, newRoles: RoleId[]): Hit[] {
  const { location, q, type, paidOnly } = alert;
  const filters = { location: location ?? undefined, q: q ?? undefined, type: type ?? undefined, paid: paidOnly };
  return (alert.roles.length > 0 ? alert.roles : [undefined]).flatMap((role) => {
    const found = positionsFoundBy({ ...filters, role }, production);
    const roles = found?.roles.filter((each) => newRoles.includes(each)) ?? [];
    return found && roles.length > 0 ? { ...found, roles, alert } : [];
  });
}

/** Matches alerts against the production's positions of the new roles. Its own managers are never alerted. */
export function matchAlerts(alerts: StoredAlert[], production: StoredProduction, newRoles: RoleId[]): Hit[] {
  return alerts
    .filter((alert) => !production.managers.some(({ userId }) => userId === alert.userId))
    .flatMap((alert) => hitsOf(alert, production, newRoles));
}
