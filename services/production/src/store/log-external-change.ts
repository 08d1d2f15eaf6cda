import type { Identity } from '@filmhold/contracts/identity';
import { logAdminAction } from '@filmhold/service-kit/admin-log';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import type { StoredProduction } from '../model/production.ts';

const verbs = {
  published: 'Oprettede',
  edited: 'Redigerede',
  closed: 'Lukkede',
  reopened: 'Genåbnede',
  deleted: 'Slettede',
};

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
    targetId: production._id,
    reason,
  });
}
