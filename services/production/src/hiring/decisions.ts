import type { Identity } from '@filmhold/contracts/common/identity';
import type { EventData } from '@filmhold/contracts/events';
import type { ApplicationStatus } from '@filmhold/contracts/production/labels';
import type { Fact } from '@filmhold/service-kit/database/transact';
import { conflict } from '@filmhold/service-kit/refusal';
import type { StoredProduction } from '../postings/index.ts';
import { applicationEventData, type StoredApplication } from './application.ts';

export type Decision = Pick<EventData<'application.decided'>, 'status' | 'cause' | 'decidedBy' | 'message'>;

/** Makes the event that notifies the applicant. Pass `application` as it was before the decision. */
export function decisionEvent(
  production: StoredProduction,
  application: StoredApplication,
  decision: Decision,
): Fact<'application.decided'> {
  return {
    subject: { id: application._id, revision: production.revision },
    data: { ...applicationEventData(production, application), ...decision, wasHired: application.status === 'hired' },
  };
}

export function decisionChanges(
  before: StoredApplication,
  status: StoredApplication['status'],
  { message, decidedBy, cause }: Partial<Decision>,
): Pick<StoredApplication, 'status' | 'decision' | 'wasShortlisted' | 'unanswered'> {
  return {
    status,
    unanswered: cause === 'unanswered' || undefined,
    decision: message && decidedBy ? { message, byId: decidedBy.userId } : undefined,
    wasShortlisted: (status === 'declined' && before.status === 'shortlisted') || undefined,
  };
}

/** A caller who gives no status expects none in particular. */
export function assertStatusIs({ status }: StoredApplication, expected: ApplicationStatus | null | undefined): void {
  if (!expected || expected === status) return;
  throw conflict('status_changed', 'Ansøgningen har skiftet status, siden du så den. Intet er ændret.');
}

/** A manager who decides on an application has seen it. */
export function seenBy({ id }: Identity, application: StoredApplication): StoredApplication {
  return { ...application, unseenBy: application.unseenBy.filter((managerId) => managerId !== id) };
}
