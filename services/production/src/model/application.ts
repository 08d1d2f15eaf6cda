import type { EventData } from '@filmhold/contracts/events';
import type { ApplicationStatus } from '@filmhold/contracts/hiring';
import { fullName } from '@filmhold/contracts/identity';
import type { RoleId } from '@filmhold/contracts/roles';
import { notFound, type Refusal } from '@filmhold/service-kit/refusal';
import { productionEventData, type StoredProduction } from './production.ts';

export interface ResumeFile {
  id: string;
  name: string;
  previewable: boolean;
}

export interface StoredApplication {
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
  status: ApplicationStatus;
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
