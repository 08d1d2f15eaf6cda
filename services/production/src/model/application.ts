import type { Day } from '@filmhold/contracts/common/days';
import { fullName } from '@filmhold/contracts/common/identity';
import type { EventData } from '@filmhold/contracts/events';
import { type ApplicationStatus, waitingStatuses } from '@filmhold/contracts/production/labels';
import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Terms } from '@filmhold/contracts/production/terms';
import { notFound, type Refusal } from '@filmhold/service-kit/refusal';
import type { CalendarRun } from './calendar-runs.ts';
import { productionEventData, type StoredProduction } from './production.ts';

export interface ResumeFile {
  id: string;
  name: string;
  previewable: boolean;
}

export interface Proposal {
  id: string;
  terms: Terms;
  byId: string;
  message?: string;
}

/** What an application gains by being a hire. `saveHires` is the one way to write it. */
export interface HireFields {
  /** Kept after the hire has ended, since they hold for a new one. Read them with `agreedTerms`. */
  terms?: Terms;
  proposal?: Proposal;
  /** To the last proposal. */
  termsAnswer?: { proposalId: string; accepted: boolean };
  /** When the managers made their latest proposals, for the limit on them. */
  proposedAt?: Date[];
  /** Goes up with every write of these fields, and orders their events and calendar files. */
  termsRevision?: number;
  calendarRuns?: CalendarRun[];
  /** Present while it is a hire. Release 0.1.0 neither sets nor clears it. */
  hiredAt?: Date;
}

export interface StoredApplication extends HireFields {
  _id: string;
  productionId: string;
  role: RoleId;
  userId: string;
  fname: string;
  lname: string;
  message: string;
  contactinfo: string;
  resumeLink: string;
  resumeFile: ResumeFile | null;
  /** The position's days that the applicant can do. Absent: all. */
  days?: Day[];
  status: ApplicationStatus;
  /** Those of an offer that the person wants to talk about. */
  offeredTerms?: Terms;
  /** The person has answered an offer, and has not applied. */
  madeByOffer?: true;
  sharesContact?: boolean;
  confirmedNoticeIds?: string[];
  withdrawalMessage?: string;
  /** It was declined because no one answered it. */
  unanswered?: true;
  /** It was on the shortlist when it was declined. */
  wasShortlisted?: true;
  /**
   * A manager's private note, and their message to the applicant. `byId` lets us delete the text when its author's
   * account is erased.
   */
  note?: { text: string; byId: string };
  decision?: { message: string; byId: string };
  /** The ids of the managers who have not seen it yet. Their menu badge counts it. */
  unseenBy: string[];
  /** The latest page visits that marked it as seen. For the rest of such a visit it still shows as new. */
  seenIn?: string[];
  conversationId?: string;
  createdAt: Date;
  updatedAt: Date;
}

/** The application as unseen by this manager, if it was this visit that saw it. */
export function asOfVisit<Seen extends Pick<StoredApplication, 'unseenBy' | 'seenIn'>>(
  stored: Seen,
  managerId: string,
  visit: string | undefined,
): Seen {
  return visit && stored.seenIn?.includes(visit) ? { ...stored, unseenBy: [managerId] } : stored;
}

/** It no longer waits, other than for want of an answer, or a manager has written to the applicant. */
export function isAnswered({ status, unanswered, conversationId }: StoredApplication): boolean {
  return conversationId !== undefined || (!waitingStatuses.includes(status) && !unanswered);
}

export function applicationNotFound(): Refusal {
  return notFound('Ansøgningen blev ikke fundet.');
}

export function applicationEventData(
  production: StoredProduction,
  stored: StoredApplication,
): EventData<'application.submitted'> {
  const applicant = { userId: stored.userId, name: fullName(stored) };
  return { ...productionEventData(production), applicationId: stored._id, role: stored.role, applicant };
}
