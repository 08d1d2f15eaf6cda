import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { changeProduction, loadManaged } from '../postings/index.ts';

export const releaseCredits: Route<Deps, 'POST /api/production/:id/release-credits'> = (
  deps,
  { user, params, commit },
) =>
  commit(async (transaction) => {
    await changeProduction(deps, transaction, await loadManaged(deps, transaction, user, params.id), {
      creditsReleased: true,
    });
    return { message: 'Holdet får nu credit, når deres arbejde er udført.' };
  });
