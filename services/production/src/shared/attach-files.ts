import type { Identity } from '@filmhold/contracts/common/identity';
import { fileIdIn, type FileKind } from '@filmhold/contracts/upload/files';
import { invalid } from '@filmhold/service-kit/refusal';
import type { Deps } from '../deps.ts';

export interface ResumeFile {
  id: string;
  name: string;
  previewable: boolean;
}

export interface Resume {
  resumeLink: string;
  resumeFile: ResumeFile | null;
}

async function attachOwnUpload(
  { ask }: Deps,
  user: Identity,
  kind: FileKind,
  url: string,
  use: 'posting' | 'portrait' | 'resume' | 'notice',
): Promise<ResumeFile | undefined> {
  const id = fileIdIn(url, kind);
  const file = id && (await ask('upload/attach-file', { fileId: id, forPosting: use === 'posting' })).file;
  if (!file || file.ownerId !== user.id || file.kind !== kind || (file.forNotice && use !== 'notice')) return undefined;
  return { id, name: file.name, previewable: file.previewable };
}

export async function attachImage(
  deps: Deps,
  user: Identity,
  url: string,
  use: 'posting' | 'portrait' = 'posting',
): Promise<{ id: string; ownerId: string }> {
  const image = await attachOwnUpload(deps, user, 'image', url, use);
  if (!image) throw invalid('Billedet blev ikke fundet. Upload det igen.', 'img');
  return { id: image.id, ownerId: user.id };
}

/** A CV is the caller's own upload, a link, or nothing. */
export async function attachResume(deps: Deps, user: Identity, resume: string): Promise<Resume> {
  if (!fileIdIn(resume, 'resume')) return { resumeFile: null, resumeLink: resume };
  const resumeFile = await attachOwnUpload(deps, user, 'resume', resume, 'resume');
  if (!resumeFile) throw invalid('CV-filen blev ikke fundet. Upload den igen.', 'resume');
  return { resumeFile, resumeLink: '' };
}

export async function attachNoticeFile(deps: Deps, user: Identity, url: string): Promise<ResumeFile> {
  const file = await attachOwnUpload(deps, user, 'resume', url, 'notice');
  if (!file) throw invalid('Filen blev ikke fundet. Upload den igen.', 'file');
  return file;
}
