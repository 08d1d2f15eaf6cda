import type { Alert } from '@filmhold/contracts/calls/alerts';
import type { EventData } from '@filmhold/contracts/events';
import { describePay } from '@filmhold/contracts/pay';
import { type RoleId, roleLabel } from '@filmhold/contracts/roles';
import type { StoredProduction } from '../productions/production.ts';
import { openPositions } from '../productions/status.ts';

export interface StoredAlert extends Omit<Alert, 'createdAt'> {
  userId: string;
  /** A production that has any of these matches, if it also matches `q`. */
  facets: string[];
  /** The same for two alerts with the same search. */
  searchKey: string;
  createdAt: Date;
}

/** Positions that alerts have yet to be matched against. It works through people in the order of their ids. */
export interface Announcement {
  _id: string;
  productionId: string;
  roles: RoleId[];
  afterUserId: string;
}

/** There is one for a person and a production's round, however many of their alerts match. */
export interface StoredMatch {
  _id: string;
  userId: string;
  productionId: string;
  round: number;
  /** While it waits for the daily mail. */
  dueAt?: Date;
}

export function alertReply({ _id, roles, location, q, type, paidOnly, frequency, createdAt }: StoredAlert): Alert {
  return { _id, roles, location, q, type, paidOnly, frequency, createdAt: createdAt.toISOString() };
}

export function describeMatch(production: StoredProduction): EventData<'alert.matched'>['productions'][number] {
  return {
    productionId: production._id,
    title: production.title,
    location: production.location,
    deadline: production.deadline ?? undefined,
    positions: openPositions(production).map(({ role, title, pay }) => ({
      label: title ? `${roleLabel(role)} (${title})` : roleLabel(role),
      pay: describePay(pay),
    })),
  };
}
