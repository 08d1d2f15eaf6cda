import type { Identity } from '@filmhold/contracts/identity';
import { newId } from '@filmhold/service-kit/database/connect';
import { conflict, forbidden, invalid } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { canManage } from '../model/access.ts';
import { applicationEventData, type StoredApplication } from '../model/application.ts';
import { type IsBlocked, isBlockedFrom } from '../model/blocks.ts';
import {
  positionIn,
  productionEventData,
  productionNotFound,
  type StoredPosition,
  type StoredProduction,
  WITHOUT_INDEX_FIELDS,
} from '../model/production.ts';
import { isFilled, isOpen } from '../model/status.ts';
import { attachResume } from '../store/attach-files.ts';
import { loadBlocks } from '../store/barriers.ts';

function assertMayApply(user: Identity, production: StoredProduction, isBlocked: IsBlocked): void {
  if (production.producerContactInfo) throw invalid('Et eksternt opslag søger du direkte hos producenten.');
  if (canManage(user, production)) throw invalid('Du kan ikke søge en stilling på din egen produktion.');
  if (isBlockedFrom(production, user.id, isBlocked)) {
    throw forbidden('Du kan ikke sende en ansøgning til denne produktion.', 'blocked');
  }
}

function assertTakesApplications(production: StoredProduction, position: StoredPosition, now: Date): void {
  if (isFilled(position))
    throw conflict('position_filled', 'Stillingen er besat og tager ikke imod flere ansøgninger.');
  if (!isOpen(production, now)) throw conflict('production_closed', 'Produktionen er lukket for ansøgninger.');
}

export const submitApplication: Route<Deps, 'POST /api/production/apply'> = async (deps, { user, body, commit }) => {
  const { productionId, position: role, message, contactinfo } = body;
  const [resume, isBlocked] = await Promise.all([attachResume(deps, user, body.resume), loadBlocks(deps, [user.id])]);

  return commit(async ({ session, emit }) => {
    // Read with a write, so that this transaction conflicts with one that closes, edits or deletes the production.
    // It bypasses `saveProduction`, since nothing is derived from these two fields and this is the busiest write.
    const production = await deps.productions.findOneAndUpdate(
      { _id: productionId, hidden: false },
      { $inc: { revision: 1 }, $set: { holdsApplications: true } },
      { session, returnDocument: 'after', projection: WITHOUT_INDEX_FIELDS },
    );
    if (!production) throw productionNotFound();
    assertMayApply(user, production, isBlocked);
    const position = positionIn(production, role);
    const key = { productionId, userId: user.id, role };
    const earlier = await deps.applications.findOne(key, { session });
    // Someone who is hired may still correct their contact info.
    if (earlier?.status !== 'hired') assertTakesApplications(production, position, deps.now());

    const { managerIds } = productionEventData(production);
    const active = earlier?.status === 'withdrawn' ? undefined : earlier;
    const application: StoredApplication = {
      _id: newId(),
      createdAt: deps.now(),
      ...earlier,
      ...key,
      fname: user.fname,
      lname: user.lname,
      message,
      contactinfo,
      ...resume,
      status: active?.status ?? 'received',
      decision: active?.decision,
      unseenBy: active?.status === 'declined' ? active.unseenBy : managerIds,
      updatedAt: deps.now(),
    };
    const applicationId = application._id;
    await deps.applications.replaceOne({ _id: applicationId }, application, { session, upsert: true });

    const subject = { id: applicationId, revision: production.revision };
    if (active) await emit('application.revised', subject, { applicationId, productionId, managerIds });
    else await emit('application.submitted', subject, applicationEventData(production, application));
    return { applicationId };
  });
};
