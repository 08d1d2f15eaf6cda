import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { EventHandler } from '@filmhold/service-kit/service';
import { managedBy, ownedBy } from '../colleagues/managers.ts';
import { colleaguesExcept, setColleagues } from '../colleagues/set-colleagues.ts';
import type { Deps } from '../deps.ts';
import { countHire } from '../hiring/decide.ts';
import { removeProduction } from '../productions/delete-production.ts';
import { changeProduction, loadProduction } from '../productions/production-store.ts';
import { about } from '../productions/production.ts';

async function eraseAsProducer(deps: Deps, transaction: Transaction, userId: string): Promise<void> {
  const { session } = transaction;
  for (const owned of await deps.productions.find(ownedBy(userId), { session }).toArray()) {
    await removeProduction(deps, transaction, owned);
  }
  for (const shared of await deps.productions.find(managedBy(userId), { session }).toArray()) {
    await setColleagues(deps, transaction, shared, colleaguesExcept(shared, userId));
  }
  // What they added to a colleague's production. Upload erases the picture itself.
  for (const pictured of await deps.productions.find({ 'image.ownerId': userId }, { session }).toArray()) {
    await changeProduction(deps, transaction, pictured, { image: null });
  }
  await deps.applications.updateMany({ 'note.byId': userId }, { $unset: { note: true } }, { session });
  await deps.applications.updateMany({ 'decision.byId': userId }, { $unset: { decision: true } }, { session });
  await deps.reports.deleteMany({ ownerId: userId }, { session });
}

async function eraseAsApplicant(deps: Deps, transaction: Transaction, userId: string): Promise<void> {
  const { session, emit } = transaction;
  for (const { _id, productionId, role } of await deps.applications
    .find({ userId, status: 'hired' }, { session })
    .toArray()) {
    const production = await countHire(
      deps,
      transaction,
      await loadProduction(deps, transaction, productionId),
      role,
      -1,
    );
    // The producer has a place to fill again, and hears it without the name.
    const withdrawn = {
      ...about(production),
      applicationId: _id,
      role,
      applicant: { userId, name: 'Ukendt bruger' },
      wasHired: true,
    };
    await emit('application.withdrawn', { id: _id, revision: production.revision }, withdrawn);
  }
  await deps.applications.deleteMany({ userId }, { session });
  await deps.alerts.deleteMany({ userId }, { session });
  await deps.matches.deleteMany({ userId }, { session });
}

export const onUserDeleted: EventHandler<Deps, 'user.deleted'> = async (
  deps,
  { data: { userId, email } },
  transaction,
) => {
  const { session } = transaction;
  await eraseAsProducer(deps, transaction, userId);
  await eraseAsApplicant(deps, transaction, userId);
  await deps.suspensions.deleteOne({ _id: userId }, { session });
  await deps.nameRevisions.deleteOne({ _id: userId }, { session });
  if (!email) return;
  await deps.productions.updateMany({ 'invitations.email': email }, { $pull: { invitations: { email } } }, { session });
  await deps.reports.deleteMany({ email }, { session });
};
