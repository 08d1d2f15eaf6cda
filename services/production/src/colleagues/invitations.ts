import { maxCount } from '@filmhold/contracts/limits';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Limit } from '@filmhold/service-kit/http/limits';
import { conflict, invalid, notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { after, DAY } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { canManage } from '../model/access.ts';
import { colleaguesExcept, personOf, subjectOf } from '../model/production.ts';
import { loadOwned, loadProduction } from '../store/load-production.ts';
import { changeProduction } from '../store/save-production.ts';
import { setColleagues } from '../store/set-colleagues.ts';

const INVITATION_TTL_MS = 14 * DAY;
// Limited, because an invitation sends a mail to any address that the owner types.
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
    if (email === user.email) throw invalid('Du har allerede adgang til produktionen.', 'email');
    const others = production.invitations.filter((invitation) => invitation.email !== email);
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

/** The link needs no token: a login proves the address, so a forwarded mail lets no one else in. */
export const acceptInvitation: Route<Deps, 'POST /api/production/:id/managers/accept'> = (
  deps,
  { user, params, commit },
) =>
  commit(async (transaction) => {
    const production = await loadProduction(deps, transaction, params.id);
    const invitation = production.invitations.find(
      ({ email, expiresAt }) => email === user.email && expiresAt > deps.now(),
    );
    if (invitation && production.managers[0].userId !== user.id) {
      const accepted = { ...production, invitations: production.invitations.filter((other) => other !== invitation) };
      await setColleagues(deps, transaction, accepted, [...colleaguesExcept(production, user.id), personOf(user)]);
    } else if (!canManage(user, production)) {
      throw notFound('Invitationen er udløbet, trukket tilbage eller sendt til en anden email end din.');
    }
    return { message: 'Du har nu adgang til produktionen.' };
  });
