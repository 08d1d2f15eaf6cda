import { newId } from '@filmhold/service-kit/database/connect';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import type { StoredProduction } from '../model/production.ts';
import { PUBLIC_VERSION_ID } from '../model/public-change.ts';

/** Adds to the change log, so that gateways drop these productions' cached pages and the lists that hold them. */
export async function recordPublicChange(
  deps: Pick<Deps, 'publicVersion' | 'publicChanges'>,
  session: ClientSession,
  productions: StoredProduction[],
): Promise<void> {
  const before = await deps.publicVersion.findOneAndUpdate(
    { _id: PUBLIC_VERSION_ID },
    { $setOnInsert: { epoch: newId() }, $inc: { version: 1 } },
    { session, upsert: true },
  );
  const tags = [...new Set(productions.flatMap(({ _id, facets }) => [_id, ...facets]))];
  await deps.publicChanges.insertOne({ _id: (before?.version ?? 0) + 1, tags, at: new Date() }, { session });
}
