import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import { type ReportDecision, reportEventData, reportsOf, type StoredReport } from './report.ts';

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
