import type { AdminAction } from '@filmhold/contracts/common/admin-log';
import type { Identity } from '@filmhold/contracts/common/identity';
import { adminLogOf, logAdminAction } from '@filmhold/service-kit/admin-log';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import type { StoredProduction } from './production.ts';

const verbs = {
  published: 'Oprettede',
  edited: 'Redigerede',
  closed: 'Lukkede',
  reopened: 'Genåbnede',
  deleted: 'Slettede',
  'link-made': 'Lavede et link til at overtage',
};

/** Names a production in the admin log. An external posting has no one owner, so no one's erasure takes its title. */
export function logTargetOf({
  _id,
  title,
  managers: [owner],
  producerContactInfo,
}: StoredProduction): Pick<AdminAction, 'targetId' | 'targetName' | 'ownerId' | 'ownerName'> {
  return {
    targetId: _id,
    targetName: title,
    ...(!producerContactInfo && { ownerId: owner.userId, ownerName: owner.name }),
  };
}

/** Writes to the admin log if the production is an external posting, and otherwise does nothing. */
export async function logExternalChange(
  deps: Deps,
  transaction: Transaction,
  admin: Identity,
  production: StoredProduction,
  change: keyof typeof verbs,
  reason: string,
): Promise<void> {
  if (!production.producerContactInfo) return;
  const description = `${verbs[change]} et eksternt opslag`;
  await logAdminAction(deps, transaction, admin, {
    action: `external.${change}`,
    description,
    ...logTargetOf(production),
    reason,
  });
}

/** The posting's earlier entries get its owner too, so that the owner's erasure takes the title from them all. */
export async function logTakeover(
  deps: Deps,
  transaction: Transaction,
  owner: Identity,
  production: StoredProduction,
): Promise<void> {
  const target = logTargetOf(production);
  const { targetId, ownerId, ownerName } = target;
  await adminLogOf(deps.db).updateMany(
    { targetId },
    { $set: { ownerId, ownerName } },
    { session: transaction.session },
  );
  await logAdminAction(deps, transaction, owner, {
    action: 'external.taken-over',
    description: 'Overtog et eksternt opslag',
    ...target,
    reason: '',
  });
}
