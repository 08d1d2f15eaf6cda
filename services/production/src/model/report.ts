import type { Report } from '@filmhold/contracts/calls/reports';
import type { EventData } from '@filmhold/contracts/events';

export interface StoredReport extends Omit<Report, 'createdAt'> {
  createdAt: Date;
  /** Null while it is open. */
  decidedAt: Date | null;
}

export function reportReply(stored: StoredReport): Report {
  const { _id, productionId, productionTitle, ownerId, reason, name, email, createdAt } = stored;
  return { _id, productionId, productionTitle, ownerId, reason, name, email, createdAt: createdAt.toISOString() };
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
