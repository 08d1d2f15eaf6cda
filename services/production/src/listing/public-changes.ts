import { newId } from '@filmhold/service-kit/database/connect';
import type { Answerer } from '@filmhold/service-kit/service';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import type { StoredProduction } from '../productions/production.ts';

/** One document, so that versions are given out in the order that changes commit. A restore brings another epoch. */
export interface PublicVersion {
  _id: typeof ONLY;
  epoch: string;
  version: number;
}

export interface PublicChange {
  /** Its version. */
  _id: number;
  tags: string[];
  at: Date;
}

const ONLY = 'version';
const MOST_TO_CATCH_UP = 200;

/** Tells the gateways that these productions' pages have changed, and the lists that they are or were in. */
export async function notePublicChange(
  deps: Deps,
  session: ClientSession,
  productions: StoredProduction[],
): Promise<void> {
  const before = await deps.publicVersion.findOneAndUpdate(
    { _id: ONLY },
    { $setOnInsert: { epoch: newId() }, $inc: { version: 1 } },
    { session, upsert: true },
  );
  const tags = [...new Set(productions.flatMap(({ _id, facets }) => [_id, ...facets]))];
  await deps.publicChanges.insertOne({ _id: (before?.version ?? 0) + 1, tags, at: new Date() }, { session });
}

export const answerPublicChanges: Answerer<Deps, 'production/public-changes'> = async (deps, { since }) => {
  const { epoch = '', version = 0 } = (await deps.publicVersion.findOne({ _id: ONLY })) ?? {};
  const now = { epoch, version };
  if (since?.epoch !== epoch || version - since.version > MOST_TO_CATCH_UP) return { now, tags: null };
  if (since.version === version) return { now, tags: [] };
  const changes = await deps.publicChanges.find({ _id: { $gt: since.version, $lte: version } }).toArray();
  const isWhole = changes.length === version - since.version;
  return { now, tags: isWhole ? [...new Set(changes.flatMap(({ tags }) => tags))] : null };
};
