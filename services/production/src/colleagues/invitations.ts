import * as maxCount from '@filmhold/contracts/production/max-count';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Limit } from '@filmhold/service-kit/http/limits';
import { addressUnproven, conflict, forbidden, invalid, notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { after, DAY } from '@filmhold/service-kit/time';
import { loadBlocks, personOf } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import {
  canManage,
  changeProduction,
  colleaguesExcept,
  type Invitation,
  loadOwned,
  loadProduction,
  mayAccept,
  type StoredProduction,
  subjectOf,
} from '../postings/index.ts';
import { anySpellingOf, isSameAddress } from '../shared/address.ts';
import { colleagueAddressesOf, setColleagues } from './set-colleagues.ts';

const ACCEPTED = { message: 'Du har nu adgang til produktionen.' };
const INVITATION_TTL_MS = 14 * DAY;
// Invitations are limited, because each sends a mail to any address that the owner types.
const INVITATION_LIMIT: Limit = {
  name: 'invitations',
  max: 30,
  windowMs: DAY,
  message: 'Du har sendt mange invitationer i dag.',
};

export const inviteColleague: Route<Deps, 'POST /api/production/:id/managers'> = async (deps, incoming) => {
  const { user, params, body, limit, commit } = incoming;
  const { email } = body;
  await limit(INVITATION_LIMIT, user.id);

  return commit(async (transaction) => {
    const production = await loadOwned(deps, transaction, user, params.id);
    if (production.producerContactInfo) throw invalid('Et eksternt opslag styres af administratorerne.');
    if (isSameAddress(email, user.email)) throw invalid('Du har allerede adgang til produktionen.', 'email');
    const colleagueIds = colleaguesExcept(production, user.id).map(({ userId }) => userId);
    const colleague = { _id: { $in: colleagueIds }, email: anySpellingOf(email) };
    if (await colleagueAddressesOf(deps).findOne(colleague, { session: transaction.session })) {
      throw conflict('already_colleague', 'Personen er allerede kollega på produktionen.', 'email');
    }
    const others = production.invitations.filter((invitation) => !isSameAddress(invitation.email, email));
    if (production.managers.length + others.length > maxCount.colleagues) {
      throw conflict(
        'too_many_colleagues',
        `En produktion kan deles med højst ${maxCount.colleagues} kolleger.`,
        'email',
      );
    }

    const expiresAt = after(deps.now(), INVITATION_TTL_MS);
    const invitations = [...others, { id: newId(), email, expiresAt }];
    const saved = await changeProduction(deps, transaction, production, { invitations });
    await transaction.emit('production.colleague-invited', subjectOf(saved), {
      productionId: saved._id,
      productionTitle: saved.title,
      owner: saved.managers[0],
      email,
      expiresAt: expiresAt.toISOString(),
    });
    return { message: 'Invitationen er sendt.' };
  });
};

/** The link needs no token: it takes an account that has proven the address, so a forwarded mail lets no one else in. */
export const acceptInvitation: Route<Deps, 'POST /api/production/:id/managers/accept'> = (
  deps,
  { user, params, commit },
) =>
  commit(async (transaction) => {
    const { session } = transaction;
    const production = await loadProduction(deps, transaction, params.id);
    const ownerId = production.managers[0].userId;
    const invitations = production.invitations.filter((invitation) => !mayAccept(invitation, user, deps.now()));
    if (invitations.length === production.invitations.length || ownerId === user.id) {
      if (canManage(user, production)) return ACCEPTED;
      if (user.unproven) throw addressUnproven();
      throw notFound('Invitationen er udløbet, trukket tilbage eller sendt til en anden email end din.');
    }
    const isBlocked = await loadBlocks(deps, [user.id], session);
    if (isBlocked(user.id, ownerId)) throw forbidden('Du kan ikke blive kollega på denne produktion.', 'blocked');

    await colleagueAddressesOf(deps).replaceOne({ _id: user.id }, { email: user.email }, { session, upsert: true });
    const colleagues = [...colleaguesExcept(production, user.id), personOf(user)];
    await setColleagues(deps, transaction, { ...production, invitations }, colleagues);
    return ACCEPTED;
  });

/** Stops the mails of the invitations that `isWithdrawn` picks. Resolves to the others, which the caller saves. */
export async function withdrawInvitations(
  { emit }: Transaction,
  production: StoredProduction,
  isWithdrawn: (invitation: Invitation) => boolean,
): Promise<Invitation[]> {
  const subject = { ...subjectOf(production), revision: production.revision + 1 };
  for (const { email } of production.invitations.filter(isWithdrawn)) {
    await emit('production.invitation-withdrawn', subject, { productionId: production._id, email });
  }
  return production.invitations.filter((invitation) => !isWithdrawn(invitation));
}
