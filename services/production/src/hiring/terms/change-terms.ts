import { fullName } from '@filmhold/contracts/common/identity';
import { daysNotIn } from '@filmhold/contracts/production/day-lists';
import { sameDays, sameTerms, type Terms } from '@filmhold/contracts/production/terms';
import { conflict, type Refusal } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { personOf } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { inApplicationsTurn } from '../access.ts';
import type { Hire, StoredApplication } from '../application.ts';
import { assertDaysAreFree, loadPlaces, roomIn } from '../life-cycle/places.ts';
import { proposeTerms, settledEvent } from '../life-cycle/proposals.ts';
import { saveHires } from '../life-cycle/save-applications.ts';
import { settlePlaces } from '../life-cycle/settle-places.ts';
import { stateAfter } from '../life-cycle/table.ts';
import { withGiven } from '../given-terms.ts';
import { proposeByHand } from './propose-by-hand.ts';

function proposalChanged(message: string): Refusal {
  return conflict('proposal_changed', `${message} Intet er ændret.`);
}

function assertIsHired(application: StoredApplication): asserts application is Hire {
  stateAfter('changeTerms', application);
}

export const propose: Route<Deps, 'PUT /api/applications/:id/terms'> = (deps, incoming) =>
  inApplicationsTurn(deps, incoming, 'manager', async (transaction, { application: hire, production }) => {
    const { user, body } = incoming;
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

/** A move that the worker has yet to answer stays, unless it is all that is asked. */
function termsLeftToAsk({ terms, proposal, plannedDays }: Hire): Terms {
  if (!proposal?.asksMove || !plannedDays) return terms;
  const moved = { ...terms, days: plannedDays };
  return sameTerms(moved, proposal.terms) ? terms : moved;
}

export const takeProposalBack: Route<Deps, 'DELETE /api/applications/:id/terms'> = (deps, incoming) =>
  inApplicationsTurn(deps, incoming, 'manager', async (transaction, { application: hire, production }) => {
    const { user, query } = incoming;
    assertIsHired(hire);
    const { proposal, termsAnswer } = hire;
    if (termsAnswer?.accepted && (query.proposalId ?? termsAnswer.proposalId) === termsAnswer.proposalId) {
      throw proposalChanged(`${fullName(hire)} har allerede sagt ja til forslaget.`);
    }
    const takenBack = { message: 'Forslaget er trukket tilbage.' };
    if (!proposal) return takenBack;
    if ((query.proposalId ?? proposal.id) !== proposal.id)
      throw proposalChanged('Der er kommet et nyt forslag, siden du så det.');

    const request = { hire, terms: termsLeftToAsk(hire), asksMove: proposal.asksMove };
    const [saved] = await proposeTerms(deps, transaction, production, personOf(user), [request]);
    await settlePlaces(deps, transaction, production, [hire.role]);
    return saved?.proposal ? { message: `${takenBack.message} De flyttede dage venter stadig på svar.` } : takenBack;
  });

const WAIT_FOR_OTHER =
  'En anden på holdet skal først sige ja til at flytte. Prøv igen senere, eller skriv til produktionen.';

export const answerProposal: Route<Deps, 'POST /api/applications/:id/terms/answer'> = (deps, incoming) =>
  inApplicationsTurn(deps, incoming, 'applicant', async (transaction, { application: hire, production }) => {
    assertIsHired(hire);
    const { role, proposal, termsAnswer } = hire;
    const { accept: accepted, proposalId: given } = incoming.body;
    const answered = { message: accepted ? 'De nye vilkår gælder nu.' : 'Du har sagt nej. De aftalte vilkår gælder.' };
    const proposalId = given ?? proposal?.id ?? termsAnswer?.proposalId;
    if (termsAnswer && termsAnswer.proposalId === proposalId && termsAnswer.accepted === accepted) return answered;
    if (!proposal) throw proposalChanged('Forslaget er besvaret eller trukket tilbage.');
    if (proposal.id !== proposalId) throw proposalChanged('Der er kommet et nyt forslag. Læs det, før du svarer.');

    const terms = accepted ? proposal.terms : hire.terms;
    const newDays = daysNotIn(terms.days, hire.terms.days);
    if (newDays.length > 0) {
      const places = await loadPlaces(deps, transaction.session, production._id, [role]);
      assertDaysAreFree(role, newDays, roomIn(production, role, places).full, WAIT_FOR_OTHER);
    }
    const settlesDays = accepted && (proposal.asksMove ?? !sameDays(terms.days, hire.terms.days));
    const plannedDays = settlesDays ? undefined : hire.plannedDays;
    const [saved] = await saveHires(deps, transaction, production, [
      { ...hire, terms, plannedDays, proposal: undefined, termsAnswer: { proposalId, accepted } },
    ]);
    const outcome = accepted ? 'accepted' : 'declined';
    const { subject, data } = settledEvent(production, saved, { proposalId, outcome });
    await transaction.emit('terms.settled', subject, data);
    await settlePlaces(deps, transaction, production, [role]);
    return answered;
  });
