import type { Day } from '@filmhold/contracts/common/days';
import { fullName } from '@filmhold/contracts/common/identity';
import type { EventData } from '@filmhold/contracts/events';
import type { Run } from '@filmhold/contracts/production/day-lists';
import { type ApplicationStatus, waitingStatuses } from '@filmhold/contracts/production/labels';
import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Terms } from '@filmhold/contracts/production/terms';
import { notFound, type Refusal } from '@filmhold/service-kit/refusal';
import { productionEventData, type StoredProduction } from '../postings/index.ts';
import type { Resume } from '../shared/attach-files.ts';
import { collection, readOnly } from '../shared/collection.ts';
import type { Absence } from './absence.ts';

/** One event in a hire's calendar. */
export interface CalendarRun extends Run {
  /** The event's id is the application's id followed by this, which is empty for the first run. */
  id: string;
  status: 'confirmed' | 'tentative' | 'cancelled';
}

export interface Proposal {
  id: string;
  terms: Terms;
  byId: string;
  message?: string;
  /** The proposal also asks about a move to the hire's `plannedDays`, which stays if the rest is taken back. */
  asksMove?: true;
}

/** An application gains these fields when it becomes a hire. Only `saveHires` writes them. */
export interface HireFields {
  /** Every hire has these. They are kept after the hire has ended, since they hold for a new one. */
  terms?: Terms;
  proposal?: Proposal;
  /** Edits have moved the hire to these days, which they have not agreed to. The next move starts from them. */
  plannedDays?: Day[];
  /** A manager has said that no stand-in is needed on these of the planned days. */
  dismissedDays?: Day[];
  absence?: Absence;
  /** This is the worker's answer to the last proposal. */
  termsAnswer?: { proposalId: string; accepted: boolean };
  /** The times of the latest proposals are kept for the daily limit. */
  proposedAt?: Date[];
  /** The revision goes up with every write of these fields, and orders their events and calendar files. */
  termsRevision?: number;
  calendarRuns?: CalendarRun[];
  /** This is present for as long as the application is a hire. */
  hiredAt?: Date;
}

/** One person is in one of these states in one position. `life-cycle/table.ts` says what they mean. */
export type State = 'none' | 'talking' | 'waiting' | 'hired' | 'declined' | 'droppedOut';

export interface StoredApplication extends HireFields, Resume {
  _id: string;
  productionId: string;
  role: RoleId;
  userId: string;
  fname: string;
  lname: string;
  message: string;
  contactinfo: string;
  /** The applicant can do these of the position's days. Without a list, they can do them all. */
  days?: Day[];
  status: ApplicationStatus;
  /** These are the terms of an offer that the person wants to talk about. */
  offeredTerms?: Terms;
  /** The person has answered an offer, and has not applied. */
  madeByOffer?: true;
  /** The application waits only because the person talks about an offer. They go back to this state when it ends. */
  beforeTalk?: State;
  /** The hire has dropped out, and no one has come in their place. */
  leftGap?: true;
  sharesContact?: boolean;
  confirmedNoticeIds?: string[];
  withdrawalMessage?: string;
  /** The application was declined automatically, because no one answered it. */
  unanswered?: true;
  /** The application was on the shortlist when it was declined. */
  wasShortlisted?: true;
  /**
   * A manager's private note, and their message to the applicant. `byId` lets us delete the text when its author's
   * account is erased.
   */
  note?: { text: string; byId: string };
  decision?: { message: string; byId: string };
  /** These managers have not seen the application yet, so their menu badge counts it. */
  unseenBy: string[];
  /** These page visits have marked the application as seen. It still shows as new for the rest of such a visit. */
  seenIn?: string[];
  conversationId?: string;
  createdAt: Date;
  updatedAt: Date;
}

export interface Hire extends StoredApplication {
  terms: Terms;
}

export const isHire = (application: StoredApplication): application is Hire => application.status === 'hired';

export const applicationsOf = collection<StoredApplication>('applications');
export const readApplications = readOnly(applicationsOf);

/** An application that this very visit has marked as seen is given back as unseen. */
export function asOfVisit<Seen extends Pick<StoredApplication, 'unseenBy' | 'seenIn'>>(
  stored: Seen,
  managerId: string,
  visit: string | undefined,
): Seen {
  return visit && stored.seenIn?.includes(visit) ? { ...stored, unseenBy: [managerId] } : stored;
}

/**
 * An application is answered if a manager has written to the applicant, or if it has stopped waiting for any reason but
 * neglect.
 */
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
