import { type IsBlocked, suspendedAmong } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { loadManagersBlocks, type StoredProduction } from '../postings/index.ts';
import type { StoredApplication } from './application.ts';

/** Blocks and suspensions limit what passes between applicants and managers. */
export interface Barriers {
  isBlocked: IsBlocked;
  suspendedIds: ReadonlySet<string>;
}

export const NO_BARRIERS: Barriers = { isBlocked: () => false, suspendedIds: new Set() };

/** Loads the barriers that matter when these applications are shown. Most reads show none, and then cost no query. */
export async function loadBarriers(
  deps: Deps,
  productions: StoredProduction[],
  applications: Pick<StoredApplication, 'userId'>[],
): Promise<Barriers> {
  if (applications.length === 0) return NO_BARRIERS;
  const applicantIds = [...new Set(applications.map(({ userId }) => userId))];
  const [isBlocked, suspendedIds] = await Promise.all([
    loadManagersBlocks(deps, productions),
    suspendedAmong(deps, applicantIds),
  ]);
  return { isBlocked, suspendedIds };
}
