import type { Transaction } from '@filmhold/service-kit/database/transact';
import { forbidden } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { isSuspended, personOf } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { notifyOfBooking } from '../hiring/index.ts';
import { passReportsToOwner } from '../moderation/index.ts';
import { readProfiles } from '../people/index.ts';
import {
  confirmationChanges,
  inTurn,
  isOpen,
  lockWhole,
  logTakeover,
  readProductions,
  saveProduction,
  type StoredProduction,
  subjectOf,
} from '../postings/index.ts';
import { checkToken } from './links.ts';
import { takeoversOf } from './takeover.ts';

/**
 * A file is erased with its owner. So a picture that is also shown elsewhere goes to the posting, and not to a person,
 * and stays until nothing shows it.
 */
async function handOverPicture(
  deps: Deps,
  { session, emit }: Transaction,
  production: StoredProduction,
): Promise<void> {
  const { _id, image } = production;
  if (!image) return;
  const options = { session, projection: { _id: 1 } };
  const elsewhere =
    (await readProductions(deps).findOne({ 'image.id': image.id, _id: { $ne: _id } }, options)) ??
    (await readProfiles(deps).findOne({ imageId: image.id }, options));
  const ownerId = elsewhere ? _id : image.ownerId;
  await emit('picture.handed-over', subjectOf(production), { imageId: image.id, ownerId });
}

function confirmationOf(deps: Deps, production: StoredProduction): { message: string } {
  return {
    message: isOpen(production, deps.now())
      ? 'Opslaget er nu dit og tager imod ansøgninger.'
      : 'Opslaget er nu dit. Det er lukket, så genåbn det, hvis du stadig søger folk.',
  };
}

/**
 * A posting that was closed or is past its deadline stays closed. One that had only outlived an external posting's time
 * is open again, in its old place on the lists.
 */
export const takeOver: Route<Deps, 'POST /api/production/:id/takeover'> = (deps, { user, params, body, commit }) =>
  inTurn(deps, commit, params.id, async (transaction, before) => {
    const { session, emit } = transaction;
    const { _id: productionId, image } = before;
    const { isYours } = await checkToken(deps, before, { user, token: body.token }, session);
    if (isYours) return confirmationOf(deps, before);
    // The gateway caches sessions for a second, so a user who has just been suspended can still get here.
    if (await isSuspended(deps, session, user.id)) throw forbidden('Din profil er suspenderet.', 'suspended');

    // A report that is under way would otherwise name the admin as the owner.
    await lockWhole(deps, transaction, productionId);
    await takeoversOf(deps).updateOne({ _id: productionId }, { $set: { takenOverAt: deps.now() } }, { session });
    const saved = await saveProduction(deps, transaction, before, {
      ...before,
      managers: [personOf(user)],
      producerContactInfo: undefined,
      image: image && { ...image, ownerId: user.id },
      ...confirmationChanges(deps.now()),
    });
    await handOverPicture(deps, transaction, saved);
    await passReportsToOwner(deps, transaction, saved);
    await logTakeover(deps, transaction, user, saved);

    const removedIds = before.managers.map(({ userId }) => userId).filter((userId) => userId !== user.id);
    await emit('production.managers-changed', subjectOf(saved), { productionId, managers: saved.managers, removedIds });
    await notifyOfBooking(transaction, saved, [user.id, ...removedIds]);
    return confirmationOf(deps, saved);
  });
