import type { Transaction } from '@filmhold/service-kit/database/transact';
import { after, SECOND } from '@filmhold/service-kit/time';
import type { ClientSession } from 'mongodb';
import { isSuspended, suspendedAmong } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { givesCredits, readHires } from '../hiring/index.ts';
import { readProductions } from '../postings/index.ts';
import { type Listed, queuePublicChange } from '../public-changes/index.ts';
import type { Work } from './credits.ts';
import { deriveProfile } from './derive-profile.ts';
import { countersOf } from './directory-facets.ts';
import { isInDirectory, profilesOf, type StoredProfile, type UnderivedProfile } from './profile.ts';

const CREDIT_SOURCE = { managers: 1, unlisted: 1, creditsReleased: 1 };

export async function loadWorks(deps: Deps, userId: string, session?: ClientSession): Promise<Work[]> {
  const hires = await readHires(deps).find({ userId }, { session }).toArray();
  if (hires.length === 0) return [];
  const productions = await readProductions(deps)
    .find({ _id: { $in: hires.map(({ productionId }) => productionId) } }, { session, projection: CREDIT_SOURCE })
    .toArray();
  const byId = new Map(productions.filter(givesCredits).map(({ _id, managers }) => [_id, { owner: managers[0] }]));
  const works = hires.map((hire) => ({ hire, confirmation: hire.keptCredit ?? byId.get(hire.productionId) }));
  const ownerIds = works.flatMap(({ confirmation }) => confirmation?.owner?.userId ?? []);
  const suspendedIds = await suspendedAmong(deps, ownerIds, session);
  // An owner confirms no credits while they are suspended.
  return works.map((work) => {
    const owner = work.confirmation?.owner;
    return owner && suspendedIds.has(owner.userId) ? { ...work, confirmation: undefined } : work;
  });
}

/** Updates the directory's totals, and has gateways drop the profiles' pages and the sitemap. */
export function queueDirectoryChange(
  deps: Deps,
  transaction: Transaction,
  { before, after }: { before: StoredProfile[]; after: StoredProfile[] },
): Promise<void> {
  const counted = (profiles: StoredProfile[]): Listed[] =>
    profiles.map((each) => ({ _id: each._id, facets: countersOf(each) }));
  return queuePublicChange(deps, transaction, { before: counted(before), after: counted(after), tagsFacets: false });
}

/** This is the one way to write a profile. */
export async function saveProfile(
  deps: Deps,
  transaction: Transaction,
  previous: StoredProfile | null,
  changed: UnderivedProfile,
): Promise<StoredProfile> {
  const { session } = transaction;
  const { _id } = changed;
  const works = await loadWorks(deps, _id, session);
  const derived = deriveProfile(changed, { works, suspended: await isSuspended(deps, session, _id) }, deps.now());
  // A concurrent hire or suspension finds no profile to mark as stale, so a new profile is derived again shortly.
  const saved = previous ? derived : { ...derived, staleAt: after(deps.now(), 10 * SECOND) };
  await profilesOf(deps).replaceOne({ _id }, saved, { session, upsert: true });
  const before = previous ? [previous] : [];
  if ([...before, saved].some(isInDirectory)) await queueDirectoryChange(deps, transaction, { before, after: [saved] });
  return saved;
}

/** Derives a user's profile again, if they have one. */
export async function refreshProfile(
  deps: Deps,
  transaction: Transaction,
  _id: string,
  changes: Partial<UnderivedProfile> = {},
): Promise<void> {
  const profile = await profilesOf(deps).findOne({ _id }, { session: transaction.session });
  if (profile) await saveProfile(deps, transaction, profile, { ...profile, ...changes });
}

export async function removeProfile(deps: Deps, transaction: Transaction, _id: string): Promise<StoredProfile | null> {
  const profile = await profilesOf(deps).findOneAndDelete({ _id }, { session: transaction.session });
  if (profile) await queueDirectoryChange(deps, transaction, { before: [profile], after: [] });
  return profile;
}
