import { fullName, type Identity } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Commit } from '@filmhold/service-kit/http/idempotency';
import type { ClientSession } from 'mongodb';
import { type IsBlocked, suspendedAmong } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { canManage, inTurn, loadManagersBlocks, type StoredProduction } from '../postings/index.ts';
import { applicationNotFound, applicationsOf, type StoredApplication } from './application.ts';
import { guestsOf, type StoredGuest } from './guest.ts';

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

/** Some calls take the id of an application or of a guest. */
export type CrewPerson = StoredApplication | StoredGuest;

export const isGuest = (person: CrewPerson): person is StoredGuest => !('userId' in person);

export const nameOf = (person: CrewPerson): string => (isGuest(person) ? person.name : fullName(person));

export const isOwn = (user: Identity, person: CrewPerson): boolean => !isGuest(person) && person.userId === user.id;

/** Someone who applied before they became a colleague does not review themselves. */
export function assertMayReview(user: Identity, production: StoredProduction, person: CrewPerson): void {
  if (isOwn(user, person) || !canManage(user, production)) throw applicationNotFound();
}

export interface Case {
  production: StoredProduction;
  application: StoredApplication;
}

/** Runs a change of the application that the call names, in its production's turn. `as` says who may make it. */
export async function inApplicationsTurn<Result>(
  deps: Deps,
  { user, params, commit }: { user: Identity; params: { id: string }; commit: Commit<Result> },
  as: 'applicant' | 'manager',
  work: (transaction: Transaction, found: Case) => Promise<Result>,
): Promise<Result> {
  const key = { _id: params.id, ...(as === 'applicant' && { userId: user.id }) };
  const outline = await applicationsOf(deps).findOne(key, { projection: { productionId: 1 } });
  if (!outline) throw applicationNotFound();
  return inTurn(deps, commit, outline.productionId, async (transaction, production) => {
    const application = await applicationsOf(deps).findOne(key, { session: transaction.session });
    if (!application) throw applicationNotFound();
    if (as === 'manager') assertMayReview(user, production, application);
    return work(transaction, { production, application });
  });
}

async function loadPerson(deps: Deps, _id: string, session?: ClientSession): Promise<CrewPerson> {
  const person =
    (await applicationsOf(deps).findOne({ _id }, { session })) ?? (await guestsOf(deps).findOne({ _id }, { session }));
  if (!person) throw applicationNotFound();
  return person;
}

/** Runs a change of the application or the guest that the call names. `work` must check that the caller may make it. */
export async function inPersonsTurn<Result>(
  deps: Deps,
  { params, commit }: { params: { id: string }; commit: Commit<Result> },
  work: (transaction: Transaction, production: StoredProduction, person: CrewPerson) => Promise<Result>,
): Promise<Result> {
  const { productionId } = await loadPerson(deps, params.id);
  return inTurn(deps, commit, productionId, async (transaction, production) =>
    work(transaction, production, await loadPerson(deps, params.id, transaction.session)),
  );
}
