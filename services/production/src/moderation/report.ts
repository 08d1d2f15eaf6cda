import type { EventData } from '@filmhold/contracts/events';
import type { Report } from '@filmhold/contracts/production/calls/reports';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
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

export const DELETED_BY_OWNER: ReportDecision = {
  outcome: 'deleted-by-owner',
  reason: 'Opslaget blev slettet af sin ejer, før vi nåede at tage stilling.',
};

/** Decides the open reports that match the filter, and notifies their reporters. Resolves to their number. */
export async function settleReports(
  deps: Deps,
  { session, emit }: Transaction,
  filter: Filter<StoredReport>,
  decision: ReportDecision,
): Promise<number> {
  const { outcome, reason } = decision;
  const open = { ...filter, decidedAt: null };
  const reports = await reportsOf(deps).find(open, { session }).toArray();
  for (const report of reports) {
    await emit(
      'report.decided',
      { id: report._id, revision: 2 },
      {
        ...reportEventData(report),
        action: outcome === 'dismissed' ? 'dismiss' : 'remove',
        reason,
        deletedByOwner: outcome === 'deleted-by-owner' || undefined,
      },
    );
  }
  await reportsOf(deps).updateMany(open, { $set: { decidedAt: deps.now(), decision } }, { session });
  return reports.length;
}

/** After a takeover, a posting's reports lead to its new owner, and are erased with them. Open ones stay open. */
export async function passReportsToOwner(
  deps: Deps,
  { session }: Transaction,
  { _id: productionId, managers: [owner] }: StoredProduction,
): Promise<void> {
  await reportsOf(deps).updateMany({ productionId }, { $set: { ownerId: owner.userId } }, { session });
}
