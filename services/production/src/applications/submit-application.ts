import type { Identity } from '@filmhold/contracts/identity';
import { newId } from '@filmhold/service-kit/database/connect';
import { conflict, invalid } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { canManage } from '../colleagues/managers.ts';
import type { Deps } from '../deps.ts';
import { attachResume } from '../files/attach.ts';
import {
  about,
  positionIn,
  productionNotFound,
  type StoredPosition,
  type StoredProduction,
  TO_SHOW,
} from '../productions/production.ts';
import { isFilled, isOpen } from '../productions/status.ts';
import { aboutApplication, type StoredApplication } from './application.ts';

function assertMayApply(user: Identity, production: StoredProduction): void {
  if (production.producerContactInfo) throw invalid('Et eksternt opslag søger du direkte hos producenten.');
  if (canManage(user, production)) throw invalid('Du kan ikke søge en stilling på din egen produktion.');
}

function assertTakesApplications(production: StoredProduction, position: StoredPosition, now: Date): void {
  if (isFilled(position))
    throw conflict('position_filled', 'Stillingen er besat og tager ikke imod flere ansøgninger.');
  if (!isOpen(production, now)) throw conflict('production_closed', 'Produktionen er lukket for ansøgninger.');
}

export const submitApplication: Route<Deps, 'POST /api/production/apply'> = async (deps, { user, body, commit }) => {
  const { productionId, position: role, message, contactinfo } = body;
  const resume = await attachResume(deps, user, body.resume);

  return commit(async ({ session, emit }) => {
    // A write, so that this transaction conflicts with one that closes, edits or deletes the production.
    const production = await deps.productions.findOneAndUpdate(
      { _id: productionId, hidden: false },
      { $inc: { revision: 1 }, $set: { holdsApplications: true } },
      { session, returnDocument: 'after', projection: TO_SHOW },
    );
    if (!production) throw productionNotFound();
    assertMayApply(user, production);
    const position = positionIn(production, role);
    const key = { productionId, userId: user.id, role };
    const earlier = await deps.applications.findOne(key, { session });
    // Someone who is hired may still correct their contact info.
    if (earlier?.status !== 'hired') assertTakesApplications(production, position, deps.now());

    const { managerIds } = about(production);
    const standing = earlier?.status === 'withdrawn' ? undefined : earlier;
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
      status: standing?.status ?? 'received',
      decision: standing?.decision,
      unseenBy: standing?.status === 'declined' ? standing.unseenBy : managerIds,
      updatedAt: deps.now(),
    };
    const applicationId = application._id;
    await deps.applications.replaceOne({ _id: applicationId }, application, { session, upsert: true });

    const subject = { id: applicationId, revision: production.revision };
    if (standing) await emit('application.revised', subject, { applicationId, productionId, managerIds });
    else await emit('application.submitted', subject, aboutApplication(production, application));
    return { applicationId };
  });
};
