import type { Application } from '@filmhold/contracts/calls/applications';
import { fileUrl } from '@filmhold/contracts/files';
import type { RoleId } from '@filmhold/contracts/roles';
import type { Deps } from '../deps.ts';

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
  /** The managers whose badge counts it. */
  unseenBy: string[];
  conversationId?: string;
  createdAt: Date;
  updatedAt: Date;
}

/** As the applicant sees it, or with `managerId` as that manager does. */
export function applicationReply({ settings }: Deps, stored: StoredApplication, managerId?: string): Application {
  const { _id, userId, fname, lname, message, contactinfo, resumeFile, conversationId } = stored;
  return {
    _id,
    userId,
    fname,
    lname,
    message,
    contactinfo,
    resume: resumeFile ? fileUrl(settings.PUBLIC_URL, 'resume', resumeFile.id) : stored.resumeLink,
    resumeFile: resumeFile ? { name: resumeFile.name, previewable: resumeFile.previewable } : undefined,
    createdAt: stored.createdAt.toISOString(),
    updatedAt: stored.updatedAt.toISOString(),
    conversationExists: conversationId !== undefined,
    conversationId,
    ...(managerId && { isNew: stored.unseenBy.includes(managerId) }),
  };
}
