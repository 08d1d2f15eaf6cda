import { remoteNames } from '../../../slices.ts';
import type { Run } from '../run/run.ts';
import type { Member } from '../run/world.ts';
import { type Action, call } from './send.ts';

export const CURRENT_USER = 'current user';

export function currentUser({ findings }: Run, member: Member): Action {
  const request = call(member, 'GET /api/currentuser', {}, ({ status }) => {
    if (!status) findings.push(`${member.email} was logged out.`);
  });
  return { ...request, kind: CURRENT_USER, needs: ['auth', 'mongodb'] };
}

/** One read from each part that serves any. */
export function reads({ world }: Run, as: Member): Action[] {
  const get = (kind: string, path: string, ...needs: string[]): Action => ({ kind, as, method: 'GET', path, needs });
  const gone = world.postings.filter(({ isDeleted }) => isDeleted).map(({ picture }) => picture);
  const picture = world.uploads.findLast((upload) => upload.id && upload.kind === 'picture' && !gone.includes(upload));
  return [
    get('browsing', '/api/productions', 'production', 'mongodb'),
    get('inbox', '/api/conversations', 'messaging', 'auth', 'mongodb'),
    get('mail choices', '/api/mail-choices', 'mail', 'auth', 'mongodb'),
    ...(picture ? [get('a picture', picture.id, 'upload', 'minio', 'mongodb')] : []),
    get('a page', '/om', 'shell'),
    ...remoteNames.map((name) => get(`the ${name} remote`, `/mfe/${name}/manifest.json`, `mfe-${name}`)),
  ];
}
