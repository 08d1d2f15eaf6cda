import { fullName } from '@filmhold/contracts/common/identity';
import { sameTerms } from '@filmhold/contracts/production/terms';
import { conflict, type Refusal } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../../deps.ts';
import { loadProduction } from '../../postings/index.ts';
import { loadToReview } from '../access.ts';
import { applicationNotFound, applicationsOf, type Hire, isHire, type StoredApplication } from '../application.ts';
import { withGiven } from './hire.ts';
import { proposeByHand, settledEvent } from './proposals.ts';
import { saveHires } from './save-hires.ts';

function proposalChanged(message: string): Refusal {
  return conflict('proposal_changed', `${message} Intet er ændret.`);
}

function assertIsHired(application: StoredApplication): asserts application is Hire {
  if (!isHire(application)) throw conflict('not_hired', 'Der er ingen hyring at ændre vilkårene for.');
}

export const propose: Route<Deps, 'PUT /api/applications/:id/terms'> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    const { application: hire, production } = await loadToReview(deps, transaction, user, params.id);
    assertIsHired(hire);
    const latest = hire.proposal?.terms ?? hire.terms;
    const terms = withGiven(latest, body);
    const waitingId = hire.proposal?.id ?? '';
    if ((body.expectedProposalId ?? waitingId) !== waitingId && !sameTerms(terms, latest)) {
      throw proposalChanged('Vilkårene eller forslaget er ændret, siden du så dem.');
    }
    const request = { hire, terms, message: body.message || undefined };
    const proposal = await proposeByHand(deps, transaction, production, user, request);
    if (!proposal) return { message: 'Det er de vilkår, I allerede har aftalt.' };
    const unsent = request.message && !proposal.message ? ' Din besked blev ikke sendt med.' : '';
    return { proposalId: proposal.id, message: `Forslaget er sendt til ${fullName(hire)}.${unsent}` };
  });

export const takeProposalBack: Route<Deps, 'DELETE /api/applications/:id/terms'> = (deps, incoming) =>
  incoming.commit(async (transaction) => {
    const { user, params, query } = incoming;
    const { application: hire, production } = await loadToReview(deps, transaction, user, params.id);
    assertIsHired(hire);
    const { proposal, termsAnswer } = hire;
    if (termsAnswer?.accepted && (query.proposalId ?? termsAnswer.proposalId) === termsAnswer.proposalId) {
      throw proposalChanged(`${fullName(hire)} har allerede sagt ja til forslaget.`);
    }
    if (proposal && (query.proposalId ?? proposal.id) !== proposal.id) {
      throw proposalChanged('Der er kommet et nyt forslag, siden du så det.');
    }
    await proposeByHand(deps, transaction, production, user, { hire, terms: hire.terms });
    return { message: 'Forslaget er trukket tilbage.' };
  });

export const answerProposal: Route<Deps, 'POST /api/applications/:id/terms/answer'> = (deps, incoming) =>
  incoming.commit(async (transaction) => {
    const { user, params, body } = incoming;
    const hire = await applicationsOf(deps).findOne(
      { _id: params.id, userId: user.id },
      { session: transaction.session },
    );
    if (!hire) throw applicationNotFound();
    assertIsHired(hire);
    const { proposal, termsAnswer } = hire;
    const { accept: accepted } = body;
    const answered = { message: accepted ? 'De nye vilkår gælder nu.' : 'Du har sagt nej. De aftalte vilkår gælder.' };
    const proposalId = body.proposalId ?? proposal?.id ?? termsAnswer?.proposalId;
    if (termsAnswer && termsAnswer.proposalId === proposalId && termsAnswer.accepted === accepted) return answered;
    if (!proposal) throw proposalChanged('Forslaget er besvaret eller trukket tilbage.');
    if (proposal.id !== proposalId) throw proposalChanged('Der er kommet et nyt forslag. Læs det, før du svarer.');

    const production = await loadProduction(deps, transaction, hire.productionId);
    const terms = accepted ? proposal.terms : hire.terms;
    const [saved] = await saveHires(deps, transaction, production, [
      { ...hire, terms, proposal: undefined, termsAnswer: { proposalId, accepted } },
    ]);
    const { subject, data } = settledEvent(production, saved, {
      proposalId,
      outcome: accepted ? 'accepted' : 'declined',
    });
    await transaction.emit('terms.settled', subject, data);
    return answered;
  });
