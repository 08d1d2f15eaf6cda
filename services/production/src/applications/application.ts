import type { Application } from '@filmhold/contracts/calls/applications';
import type { EventData } from '@filmhold/contracts/events';
import { fileUrl } from '@filmhold/contracts/files';
import type { ApplicationStatus } from '@filmhold/contracts/hiring';
import { fullName } from '@filmhold/contracts/identity';
import type { RoleId } from '@filmhold/contracts/roles';
import { notFound, type Refusal } from '@filmhold/service-kit/refusal';
import type { Deps } from '../deps.ts';
import { about, type StoredProduction } from '../productions/production.ts';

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
  /** Texts by a manager, who is named so that erasing them takes the text too. */
  note?: { text: string; byId: string };
  decision?: { message: string; byId: string };
  /** The managers whose badge counts it. */
  unseenBy: string[];
  conversationId?: string;
  createdAt: Date;
  updatedAt: Date;
}

export function applicationNotFound(): Refusal {
  return notFound('Ansøgningen blev ikke fundet.');
}

export function aboutApplication(
  production: StoredProduction,
  stored: StoredApplication,
): EventData<'application.submitted'> {
  const applicant = { userId: stored.userId, name: fullName(stored) };
  return { ...about(production), applicationId: stored._id, role: stored.role, applicant };
}

/** Never the note, and never that it is shortlisted. */
export function applicationForApplicant({ settings }: Deps, stored: StoredApplication): Application {
  const { _id, userId, fname, lname, message, contactinfo, resumeFile, conversationId, status } = stored;
  return {
    _id,
    userId,
    fname,
    lname,
    message,
    contactinfo,
    resume: resumeFile ? fileUrl(settings.PUBLIC_URL, 'resume', resumeFile.id) : stored.resumeLink,
    resumeFile: resumeFile ? { name: resumeFile.name, previewable: resumeFile.previewable } : undefined,
    status: status === 'shortlisted' ? 'received' : status,
    decisionMessage: stored.decision?.message,
    createdAt: stored.createdAt.toISOString(),
    updatedAt: stored.updatedAt.toISOString(),
    conversationExists: conversationId !== undefined,
    conversationId,
  };
}

export function applicationForManager(deps: Deps, stored: StoredApplication, managerId: string): Application {
  const { status, note, unseenBy } = stored;
  return {
    ...applicationForApplicant(deps, stored),
    status,
    note: note?.text ?? '',
    isNew: unseenBy.includes(managerId),
  };
}
