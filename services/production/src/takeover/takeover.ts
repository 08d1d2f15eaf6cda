import type { Identity } from '@filmhold/contracts/common/identity';
import type { Staged } from '@filmhold/service-kit/backup/plan';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import type { StoredProduction } from '../postings/index.ts';
import { collection, readOnly } from '../shared/collection.ts';

/** A posting has one of these from its first link until it is deleted. It names no one, since the posting does. */
export interface Takeover {
  /** The production's id. */
  _id: string;
  /** This is the digest of the latest link's token. It stays after the takeover, so that a repeat is recognised. */
  tokenDigest: string;
  expiresAt: Date;
  takenOverAt?: Date;
}

const TAKEOVERS = 'takeovers';

export const takeoversOf = collection<Takeover>(TAKEOVERS);
export const readTakeovers = readOnly(takeoversOf);

export function hasLinkOut({ takenOverAt, expiresAt }: Takeover, now: Date): boolean {
  return !takenOverAt && expiresAt > now;
}

export function isTakenOverBy(user: Identity | undefined, takeover: Takeover, { managers }: StoredProduction): boolean {
  return takeover.takenOverAt !== undefined && managers[0].userId === user?.id;
}

export async function forgetTakeover(deps: Deps, { session }: Transaction, productionId: string): Promise<void> {
  await takeoversOf(deps).deleteOne({ _id: productionId }, { session });
}

/** A link that was out when the backup was taken may have been spent or replaced since. */
export function revokeLinks(_: Deps, staged: Staged): Promise<unknown> {
  return staged(TAKEOVERS).deleteMany({ takenOverAt: { $exists: false } });
}
