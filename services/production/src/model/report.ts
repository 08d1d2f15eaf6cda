import type { EventData } from '@filmhold/contracts/events';
import type { Report } from '@filmhold/contracts/production/calls/reports';
import type { StoredProduction } from './production.ts';
import { isOpen, isOwnerSuspended } from './status.ts';

export type ReportDecision = Required<Omit<NonNullable<Report['decision']>, 'at'>>;

export interface StoredReport extends Omit<Report, 'createdAt' | 'productionState' | 'decision'> {
  createdAt: Date;
  /** Null while it is open. */
  decidedAt: Date | null;
  /** Absent while it is open, and on a report that release 0.1.0 decided. */
  decision?: ReportDecision;
}

function stateOf(production: StoredProduction | undefined, now: Date): Report['productionState'] {
  if (!production) return 'deleted';
  if (isOwnerSuspended(production)) return 'hidden';
  return isOpen(production, now) ? 'open' : 'closed';
}

export function reportReply(stored: StoredReport, production: StoredProduction | undefined, now: Date): Report {
  const { _id, productionId, productionTitle, ownerId, reason, name, email, createdAt, decidedAt, decision } = stored;
  return {
    _id,
    productionId,
    productionTitle,
    ownerId,
    reason,
    name,
    email,
    createdAt: createdAt.toISOString(),
    offer: stored.offer,
    productionState: stateOf(production, now),
    decision: decidedAt ? { at: decidedAt.toISOString(), ...decision } : undefined,
  };
}

export function reportEventData({
  _id,
  productionId,
  productionTitle,
  ownerId,
  email,
}: StoredReport): EventData<'report.submitted'> {
  return { reportId: _id, productionId, productionTitle, ownerId, reporterEmail: email };
}
