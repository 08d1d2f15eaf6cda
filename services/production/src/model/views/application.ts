import type { Application } from '@filmhold/contracts/calls/applications';
import { fileUrl } from '@filmhold/contracts/files';
import type { StoredApplication } from '../application.ts';
import type { ViewContext } from './view-context.ts';

/** Hides the managers' note, and shows a shortlisted application as received. */
export function applicationForApplicant({ settings }: ViewContext, stored: StoredApplication): Application {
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

export function applicationForManager(context: ViewContext, stored: StoredApplication, managerId: string): Application {
  const { status, note, unseenBy } = stored;
  return {
    ...applicationForApplicant(context, stored),
    status,
    note: note?.text ?? '',
    isNew: unseenBy.includes(managerId),
  };
}
