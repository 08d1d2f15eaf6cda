import type { EventData } from '@filmhold/contracts/events';
import type { Report } from '@filmhold/contracts/production/calls/reports';
import { isOpen, type StoredProduction } from '../postings/index.ts';
import { collection, readOnly } from '../shared/collection.ts';

export type ReportDecision = Required<Omit<NonNullable<Report['decision']>, 'at'>>;

export interface StoredReport extends Omit<Report, 'createdAt' | 'productionState' | 'decision'> {
  createdAt: Date;
  /** This is null while the report is open. */
  decidedAt: Date | null;
  /** This is absent while the report is open. The oldest decided reports lack it too, since only the time was stored. */
  decision?: ReportDecision;
}

export const reportsOf = collection<StoredReport>('reports');
export const readReports = readOnly(reportsOf);

function stateOf(production: StoredProduction | undefined, now: Date): Report['productionState'] {
  if (!production) return 'deleted';
  if (production.ownerSuspended) return 'hidden';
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
