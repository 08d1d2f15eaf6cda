import { conflict, forbidden } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { loadBlocks } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { inApplicationsTurn } from '../access.ts';
import { applicationsOf } from '../application.ts';
import { emitRevised } from '../notify-pages.ts';

const SAVED = { message: 'Noten er gemt.' };

export const writeNote: Route<Deps, 'PUT /api/applications/:id/note'> = (deps, incoming) =>
  inApplicationsTurn(deps, incoming, 'manager', async (transaction, { application, production }) => {
    const { session } = transaction;
    const { user, body } = incoming;
    const isBlocked = await loadBlocks(deps, [user.id], session);
    if (application.note && isBlocked(user.id, application.note.byId)) {
      throw forbidden('En kollega har skrevet en note, som du ikke kan se eller ændre.', 'blocked');
    }
    const current = application.note?.text ?? '';
    if (body.note === current) return SAVED;
    if ((body.previousNote ?? current) !== current) {
      throw conflict('note_changed', 'Noten er ændret, siden du åbnede den. Se den nye, før du gemmer.');
    }

    const note = body.note ? { text: body.note, byId: user.id } : undefined;
    await applicationsOf(deps).replaceOne({ _id: application._id }, { ...application, note }, { session });
    await emitRevised(transaction, production, application._id);
    return SAVED;
  });
