import type { Body } from '@filmhold/contracts/calls';
import { fullName, type Identity } from '@filmhold/contracts/common/identity';
import { sameTerms } from '@filmhold/contracts/production/terms';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict, Refusal } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { personOf, suspendedAmong } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import {
  assertIsCurrent,
  inManagersTurn,
  isBlockedFrom,
  loadManagersBlocks,
  type StoredProduction,
} from '../../postings/index.ts';
import { assertMayReview } from '../access.ts';
import { applicationNotFound, applicationsOf, type Hire, isHire, type StoredApplication } from '../application.ts';
import { assertStatusIs, seenBy } from '../decisions.ts';
import { assertHasPlace, loadPlaces, roomIn } from '../life-cycle/places.ts';
import { stateAfter } from '../life-cycle/table.ts';
import { type GivenTerms, termsOfNewHire, withGiven } from '../given-terms.ts';
import { type Hiring, makeHires } from '../terms/make-hires.ts';
import { proposeByHand } from '../terms/propose-by-hand.ts';

type Wanted = GivenTerms & Pick<Body<'PUT /api/applications/:id/status'>, 'expectedStatus' | 'message' | 'version'>;

interface Choice {
  application: StoredApplication;
  wanted: Wanted;
}

interface Manager {
  user: Identity;
  production: StoredProduction;
}

/**
 * Hiring someone again on other terms makes a proposal. It is refused if the caller has not seen that a colleague hired
 * them first.
 */
async function hireAgain(
  deps: Deps,
  transaction: Transaction,
  { user, production }: Manager,
  hire: Hire,
  wanted: Wanted,
): Promise<void> {
  const held = [hire.terms, hire.proposal?.terms ?? hire.terms];
  if (held.some((terms) => sameTerms(terms, withGiven(terms, wanted)))) return;
  assertStatusIs(hire, wanted.expectedStatus);
  assertIsCurrent(production, wanted.version);
  await proposeByHand(deps, transaction, production, user, {
    hire,
    terms: withGiven(hire.proposal?.terms ?? hire.terms, wanted),
  });
}

/** Hires all of these applicants, or none. Resolves to whether each of them gets the manager's message. */
export async function hireApplicants(
  deps: Deps,
  transaction: Transaction,
  manager: Manager,
  choices: Choice[],
): Promise<boolean> {
  const { session } = transaction;
  const { user, production } = manager;
  const isBlocked = await loadManagersBlocks(deps, [production], session);
  const suspendedIds = await suspendedAmong(
    deps,
    choices.map(({ application }) => application.userId),
    session,
  );
  const places = await loadPlaces(
    deps,
    session,
    production._id,
    choices.map(({ application }) => application.role),
  );

  function hiringOf({ application, wanted }: Choice): Hiring {
    const { _id, role, userId } = application;
    assertStatusIs(application, wanted.expectedStatus);
    assertIsCurrent(production, wanted.version);
    stateAfter('hire', application);
    if (suspendedIds.has(userId))
      throw conflict('unreachable', 'Personen kan ikke kontaktes lige nu og kan derfor ikke hyres.');
    const room = roomIn(production, role, places);
    const { terms, proposedTerms } = termsOfNewHire(production, application, wanted, room);
    assertHasPlace(role, (proposedTerms ?? terms).days, room);
    places.push({ _id, role, days: terms.days });
    const message = (!isBlockedFrom(production, userId, isBlocked) && wanted.message) || undefined;
    return { before: application, changed: seenBy(user, application), terms, proposedTerms, message };
  }

  const hirings: Hiring[] = [];
  let isSent = true;
  for (const { application, wanted } of choices) {
    try {
      if (isHire(application)) await hireAgain(deps, transaction, manager, application, wanted);
      else hirings.push(hiringOf({ application, wanted }));
    } catch (error) {
      if (choices.length === 1 || !(error instanceof Refusal) || error.status !== 409) throw error;
      throw conflict(error.code, `${fullName(application)}: ${error.message}`);
    }
    const sent = isHire(application) ? application.decision?.message : hirings.at(-1)?.message;
    isSent &&= !wanted.message || wanted.message === sent;
  }
  await makeHires(deps, transaction, production, { action: 'hire', decidedBy: personOf(user) }, hirings);
  return isSent;
}

export const hireSeveral: Route<Deps, 'POST /api/production/:id/hires'> = (deps, incoming) =>
  inManagersTurn(deps, incoming, async (transaction, production) => {
    const {
      user,
      body: { hires, message, version },
    } = incoming;
    const byId = new Map(hires.map(({ applicationId, ...given }) => [applicationId, { ...given, message, version }]));
    const applications = await applicationsOf(deps)
      .find({ _id: { $in: [...byId.keys()] }, productionId: production._id }, { session: transaction.session })
      .toArray();
    const choices = [...byId].map(([id, wanted]) => {
      const application = applications.find(({ _id }) => _id === id);
      if (!application) throw applicationNotFound();
      assertMayReview(user, production, application);
      return { application, wanted };
    });
    const isSent = await hireApplicants(deps, transaction, { user, production }, choices);
    return {
      message: `${choices.length} er hyret og får besked.${isSent ? '' : ' Din besked blev ikke sendt med til alle.'}`,
    };
  });
