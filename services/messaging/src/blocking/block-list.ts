import { fullName } from '@filmhold/contracts/common/identity';
import { notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { personIn } from '../model/person.ts';
import { loadPeople, upsertPerson } from '../store/people.ts';
import { changeBlocks } from './change-blocks.ts';

const BLOCKED = { message: 'Personen er blokeret.' };

export const listBlocks: Route<Deps, 'GET /api/blocks'> = async (deps, { user }) => {
  const blockedIds = (await deps.people.findOne({ _id: user.id }))?.blockedIds ?? [];
  const people = await loadPeople(deps, blockedIds);
  return { blocked: blockedIds.map((userId) => personIn(people, userId)) };
};

/** For someone with whom the user has no conversation. */
export const blockPerson: Route<Deps, 'POST /api/blocks'> = async (deps, { user, body, commit }) => {
  const { id, email, fname, lname, admin } = user;
  const asked = {
    reader: { id, email, fname, lname, admin },
    userId: body.userId ?? undefined,
    offerId: body.offerId ?? undefined,
    token: body.token ?? undefined,
  };
  // Once it holds, the profile is out of sight.
  if (body.userId && (await deps.people.findOne({ _id: id, blockedIds: body.userId }))) return BLOCKED;
  const { person } = await deps.ask('production/person-to-block', asked);
  return commit(async (transaction) => {
    const { session } = transaction;
    if (!person || person.userId === id || !(await upsertPerson(deps, session, person))) {
      throw notFound('Personen blev ikke fundet.');
    }
    await upsertPerson(deps, session, { userId: id, name: fullName(user) });
    await changeBlocks(deps, transaction, id, { $addToSet: { blockedIds: person.userId } });
    return BLOCKED;
  });
};

export const liftBlock: Route<Deps, 'DELETE /api/blocks/:userId'> = (deps, { user, params, commit }) =>
  commit(async (transaction) => {
    await changeBlocks(deps, transaction, user.id, { $pull: { blockedIds: params.userId } });
    return { message: 'Blokeringen er ophævet.' };
  });
