import type { Transaction } from '@filmhold/service-kit/database/transact';
import { notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import {
  changeProduction,
  colleaguesExcept,
  type Invitation,
  loadManaged,
  loadOwned,
  type StoredProduction,
} from '../postings/index.ts';
import { isSameAddress } from '../shared/address.ts';
import { withdrawInvitations } from './invitations.ts';
import { colleagueAddressesOf, setColleagues } from './set-colleagues.ts';

/** Finds the invitations that remain when a colleague goes, and marks them so that none lets that person back in. */
async function invitationsWithout(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  userId: string,
): Promise<Invitation[]> {
  const address = await colleagueAddressesOf(deps).findOne({ _id: userId }, { session: transaction.session });
  const isTheirs = ({ email }: Invitation): boolean => address !== null && isSameAddress(email, address.email);
  const others = await withdrawInvitations(transaction, production, isTheirs);
  return others.map((invitation) => ({ ...invitation, voidFor: [...(invitation.voidFor ?? []), userId] }));
}

export const removeColleague: Route<Deps, 'DELETE /api/production/:id/managers/:userId'> = (
  deps,
  { user, params, commit },
) =>
  commit(async (transaction) => {
    const isLeaving = params.userId === user.id;
    const production = await (isLeaving ? loadManaged : loadOwned)(deps, transaction, user, params.id);

    if (production.invitations.some(({ id }) => id === params.userId)) {
      const invitations = await withdrawInvitations(transaction, production, ({ id }) => id === params.userId);
      await changeProduction(deps, transaction, production, { invitations });
      return { message: 'Invitationen er trukket tilbage.' };
    }

    const colleagues = colleaguesExcept(production, params.userId);
    if (colleagues.length === production.managers.length - 1) throw notFound('Kollegaen blev ikke fundet.');
    const invitations = await invitationsWithout(deps, transaction, production, params.userId);
    await setColleagues(deps, transaction, { ...production, invitations }, colleagues);
    return { message: isLeaving ? 'Du har forladt produktionen.' : 'Kollegaen har ikke længere adgang.' };
  });
