import { fullName } from '@filmhold/contracts/common/identity';
import { conflict, Refusal } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../../deps.ts';
import { loadManaged } from '../../postings/index.ts';
import { applicationNotFound } from '../application.ts';
import { loadToReview } from '../load-to-review.ts';
import { applyDecision } from './decide-application.ts';

export const hireSeveral: Route<Deps, 'POST /api/production/:id/hires'> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    await loadManaged(deps, transaction, user, params.id);
    let unsent = '';
    for (const { applicationId, ...given } of body.hires) {
      const review = { user, ...(await loadToReview(deps, transaction, user, applicationId)) };
      if (review.production._id !== params.id) throw applicationNotFound();
      const decision = { ...given, status: 'hired', message: body.message } as const;
      const isSent = await applyDecision(deps, transaction, review, decision).catch((error: unknown) => {
        if (!(error instanceof Refusal) || error.status !== 409) throw error;
        throw conflict(error.code, `${fullName(review.application)}: ${error.message}`);
      });
      if (!isSent) unsent = ' Din besked blev ikke sendt med til alle.';
    }
    return { message: `${body.hires.length} er hyret og får besked.${unsent}` };
  });
