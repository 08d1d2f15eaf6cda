import { fullName } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import { notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { UpdateFilter } from 'mongodb';
import type { Deps } from '../deps.ts';
import { conversationNotFound, counterpartOf, noRecipient, otherSideOf } from '../model/conversation.ts';
import { personIn, type StoredPerson } from '../model/person.ts';
import { announceToContacts } from '../store/announce-change.ts';
import { loadPeople, upsertPerson } from '../store/people.ts';
import { publishBlocks } from '../store/publish-blocks.ts';

export async function changeBlocks(
  deps: Deps,
  transaction: Transaction,
  userId: string,
  change: UpdateFilter<StoredPerson>,
): Promise<void> {
  await deps.people.updateOne({ _id: userId }, change, { session: transaction.session });
  await publishBlocks(deps, transaction, userId);
  await announceToContacts(deps, transaction, userId);
}

export const setBlock: Route<Deps, 'PUT /api/conversations/:id/block'> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    const { session } = transaction;
    const conversation = await deps.conversations.findOne(
      { _id: params.id, 'participants.userId': user.id },
      { session },
    );
    if (!conversation) throw conversationNotFound();
    const counterpartId = counterpartOf(conversation, user.id);
    const otherSide = [counterpartId, ...otherSideOf(conversation, user.id)];

    if (body.blocked && (await isErased(deps.db, counterpartId, session))) throw noRecipient();
    const change = body.blocked
      ? { $addToSet: { blockedIds: counterpartId } }
      : { $pullAll: { blockedIds: otherSide } };
    await changeBlocks(deps, transaction, user.id, change);
    return { message: body.blocked ? 'Personen er blokeret.' : 'Blokeringen er ophævet.' };
  });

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
