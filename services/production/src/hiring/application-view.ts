import { daysNotIn } from '@filmhold/contracts/production/day-lists';
import type { ApplicationStatus } from '@filmhold/contracts/production/labels';
import type { Application } from '@filmhold/contracts/production/replies/application';
import { positionDays } from '@filmhold/contracts/production/shoot';
import { fileUrl } from '@filmhold/contracts/upload/files';
import type { IsBlocked } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { isBlockedFrom, positionIn, type StoredProduction } from '../postings/index.ts';
import { absenceFor } from './absence.ts';
import type { Barriers } from './access.ts';
import type { StoredApplication } from './application.ts';

/** Removes from an application whatever was written by someone with whom the reader has a block. */
export function readableBy(readerId: string, stored: StoredApplication, isBlocked: IsBlocked): StoredApplication {
  const { userId, note, decision } = stored;
  return {
    ...stored,
    ...(isBlocked(readerId, userId) && {
      message: '',
      contactinfo: '',
      resumeLink: '',
      resumeFile: null,
      withdrawalMessage: undefined,
    }),
    ...(note && isBlocked(readerId, note.byId) && { note: undefined }),
    ...(decision && isBlocked(readerId, decision.byId) && { decision: undefined }),
  };
}

/** Only the hired person and the managers may see a proposal and its answer. */
export function termsChangeOf(
  readerId: string,
  { proposal, termsAnswer, plannedDays }: Pick<StoredApplication, 'proposal' | 'termsAnswer' | 'plannedDays'>,
  isBlocked: IsBlocked,
): Pick<Application, 'proposedTerms' | 'plannedDays' | 'proposalId' | 'proposalMessage' | 'termsAnswer'> {
  if (!proposal) return { plannedDays, termsAnswer: termsAnswer && (termsAnswer.accepted ? 'accepted' : 'declined') };
  const proposalMessage = isBlocked(readerId, proposal.byId) ? undefined : proposal.message;
  return { proposedTerms: proposal.terms, plannedDays, proposalId: proposal.id, proposalMessage };
}

export function statusForApplicant(status: ApplicationStatus): ApplicationStatus {
  return status === 'shortlisted' ? 'received' : status;
}

/** An applicant's ticks never move, so after a move they say nothing about the new days. */
function haveDaysChanged(production: StoredProduction, { role, status, days, updatedAt }: StoredApplication): boolean {
  if (status === 'hired') return false;
  const position = positionIn(production, role);
  if (position.daysChangedAt && updatedAt < position.daysChangedAt) return true;
  return days !== undefined && daysNotIn(days, positionDays(production, position)).length > 0;
}

/** Hides the managers' note, and shows a shortlisted application as received. */
export function applicationForApplicant(
  { settings }: Deps,
  production: StoredProduction,
  application: StoredApplication,
  isBlocked: IsBlocked,
): Application {
  const stored = readableBy(application.userId, application, isBlocked);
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
    link: (resumeFile && stored.resumeLink) || undefined,
    status: statusForApplicant(status),
    decisionMessage: stored.decision?.message,
    days: stored.days ?? null,
    daysChanged: haveDaysChanged(production, stored) || undefined,
    ...(status === 'hired' && {
      terms: stored.terms,
      sharesContact: stored.sharesContact ?? false,
      ...termsChangeOf(userId, stored, isBlocked),
      ...absenceFor(userId, stored.absence, isBlocked),
    }),
    withdrawalMessage: stored.withdrawalMessage,
    createdAt: stored.createdAt.toISOString(),
    updatedAt: stored.updatedAt.toISOString(),
    blocked: isBlockedFrom(production, userId, isBlocked) || undefined,
    conversationExists: conversationId !== undefined,
    conversationId,
  };
}

export function applicationForManager(
  deps: Deps,
  production: StoredProduction,
  application: StoredApplication,
  { isBlocked, suspendedIds }: Barriers,
  managerId: string,
): Application {
  const stored = readableBy(managerId, application, isBlocked);
  const { userId, status, note, decision, unseenBy, wasShortlisted } = stored;
  return {
    ...applicationForApplicant(deps, production, stored, isBlocked),
    status,
    decisionMessage: decision?.message,
    ...(status === 'hired'
      ? { ...termsChangeOf(managerId, stored, isBlocked), ...absenceFor(managerId, stored.absence, isBlocked) }
      : { earlierTerms: stored.terms, offeredTerms: stored.offeredTerms }),
    note: note?.text ?? '',
    isNew: unseenBy.includes(managerId),
    wasShortlisted: status === 'declined' ? wasShortlisted : undefined,
    leftGap: status === 'withdrawn' ? stored.leftGap : undefined,
    unreachable: suspendedIds.has(userId) || undefined,
  };
}
