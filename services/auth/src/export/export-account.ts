import type { InternalReply } from '@filmhold/contracts/internal-calls';
import type { Limit } from '@filmhold/service-kit/http/limits';
import { forbidden } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { HOUR } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { loggedInRecently } from '../model/session.ts';
import { accountData } from './account-data.ts';
import { createFileNamer } from './file-names.ts';
import { type Entry, sendZip } from './send-zip.ts';

const EXPORTS: Limit = { name: 'exports', max: 10, windowMs: HOUR, message: 'Du har hentet dine data mange gange.' };

type Files = NonNullable<InternalReply<'upload/personal-data'>['files']>;

async function* filesOf({ ask }: Deps, userId: string, files: Files): AsyncGenerator<Entry> {
  async function* piecesOf(fileId: string, first: InternalReply<'upload/own-file'>): AsyncGenerator<Buffer> {
    for (let piece = first; ; piece = await ask('upload/own-file', { userId, fileId, from: piece.next })) {
      if (piece.base64 === null) throw new Error('A file was removed while it was being exported');
      yield Buffer.from(piece.base64, 'base64');
      if (piece.next === undefined) return;
    }
  }
  const nameFor = createFileNamer();
  for (const { fileId, name } of files) {
    const first = await ask('upload/own-file', { userId, fileId, from: 0 });
    // Null for an unused upload that was removed just now.
    if (first.base64 !== null) yield { path: `filer/${nameFor(name)}`, bytes: piecesOf(fileId, first) };
  }
}

/**
 * Nothing is sent until every service has answered and the first file has come, so a part that is down gives a 503.
 * A failure after that cuts the connection, and the download fails.
 */
export const exportAccount: Route<Deps, 'GET /api/account/export'> = async (deps, { user, limit, response }) => {
  if (!loggedInRecently(user, deps.now())) throw forbidden('Log ind igen for at hente dine data.', 'reauth_required');
  await limit(EXPORTS, user.id);
  const subject = { userId: user.id, email: user.email, unproven: user.unproven };
  const [account, production, messaging, upload, mail] = await Promise.all([
    accountData(deps, user.id),
    deps.ask('production/personal-data', subject),
    deps.ask('messaging/personal-data', subject),
    deps.ask('upload/personal-data', subject),
    deps.ask('mail/personal-data', subject),
  ]);
  const documents = {
    'profil.json': account,
    'produktioner-og-ansoegninger.json': production.data,
    'beskeder.json': messaging.data,
    'filer.json': upload.data,
    'mails.json': mail.data,
  };

  async function* entries(): AsyncGenerator<Entry> {
    yield* filesOf(deps, user.id, upload.files ?? []);
    for (const [path, data] of Object.entries(documents)) {
      yield { path, bytes: Buffer.from(JSON.stringify(data, undefined, 2)) };
    }
  }
  await sendZip(response, 'filmhold-mine-data.zip', entries());
};
