import type { Day } from '@filmhold/contracts/common/days';
import type { Identity } from '@filmhold/contracts/common/identity';
import { daysNotIn } from '@filmhold/contracts/production/day-lists';
import { positionDays } from '@filmhold/contracts/production/shoot';
import { newId } from '@filmhold/service-kit/database/connect';
import { conflict, forbidden, invalid } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { canManage } from '../model/access.ts';
import { applicationEventData, type StoredApplication } from '../model/application.ts';
import { type IsBlocked, isBlockedFrom } from '../model/blocks.ts';
import { planOf } from '../model/plan.ts';
import {
  positionIn,
  productionEventData,
  productionNotFound,
  type StoredPosition,
  type StoredProduction,
  WITHOUT_INDEX_FIELDS,
} from '../model/production.ts';
import { isFilled, isOpen, isOwnerSuspended } from '../model/status.ts';
import { attachResume } from '../store/attach-files.ts';
import { loadBlocks } from '../store/barriers.ts';
import { maySee } from '../store/may-see.ts';
import { lockShare, yieldToWholeLock } from '../store/production-lock.ts';

function assertMayApply(user: Identity, production: StoredProduction, isBlocked: IsBlocked): void {
  if (production.producerContactInfo) throw invalid('Et eksternt opslag søger du direkte hos producenten.');
  if (canManage(user, production)) throw invalid('Du kan ikke søge en stilling på din egen produktion.');
  if (isBlockedFrom(production, user.id, isBlocked)) {
    throw forbidden('Du kan ikke sende en ansøgning til denne produktion.', 'blocked');
  }
}

function assertTakesApplications(production: StoredProduction, position: StoredPosition, now: Date): void {
  if (isFilled(position)) {
    const state = position.hired >= position.count ? 'besat' : 'lukket';
    throw conflict('position_filled', `Stillingen er ${state} og tager ikke imod flere ansøgninger.`);
  }
  if (!isOpen(production, now)) throw conflict('production_closed', 'Produktionen er lukket for ansøgninger.');
}

/** An admin can see any production, but has no part in an unlisted one for that. */
async function isOpenTo(
  deps: Deps,
  user: Identity,
  production: StoredProduction,
  session: ClientSession,
): Promise<boolean> {
  return !isOwnerSuspended(production) && maySee(deps, { ...user, admin: false }, production, session);
}

/** Undefined for all of the position's days. */
function daysToStore(production: StoredProduction, position: StoredPosition, given: Day[] | null): Day[] | undefined {
  const posted = positionDays(planOf(production), position);
  if (!given || posted.length === 0) return undefined;
  if (given.length === 0) throw invalid('Vælg mindst én dag, du kan.', 'days');
  if (daysNotIn(given, posted).length > 0) {
    throw invalid('Du har valgt en dag, som ikke er blandt stillingens dage. De kan være ændret imens.', 'days');
  }
  return given;
}

export const submitApplication: Route<Deps, 'POST /api/production/apply'> = async (deps, { user, body, commit }) => {
  const { productionId, position: role, message, contactinfo } = body;
  const [resume, isBlocked] = await Promise.all([
    attachResume(deps, user, body.resume),
    loadBlocks(deps, [user.id]),
    yieldToWholeLock(deps, productionId),
  ]);

  if (body.link && resume.resumeLink && body.link !== resume.resumeLink) {
    throw invalid('Der er plads til én fil og ét link. Skriv flere links i beskeden.', 'link');
  }
  return commit(async (transaction) => {
    const { session, emit } = transaction;
    const production = await deps.productions.findOne(
      { _id: productionId },
      { session, projection: WITHOUT_INDEX_FIELDS },
    );
    if (!production || !(await isOpenTo(deps, user, production, session))) throw productionNotFound();
    await lockShare(deps, transaction, productionId);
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
      resumeFile: resume.resumeFile,
      resumeLink: body.link || resume.resumeLink,
      days: body.days === undefined ? active?.days : daysToStore(production, position, body.days),
      withdrawalMessage: undefined,
      madeByOffer: active?.status === 'hired' ? active.madeByOffer : undefined,
      status: active?.status ?? 'received',
      decision: active?.decision,
      unseenBy: active?.status === 'declined' ? active.unseenBy : managerIds,
      updatedAt: deps.now(),
    };
    const applicationId = application._id;
    await deps.applications.replaceOne({ _id: applicationId }, application, { session, upsert: true });

    // The production is written only when it must be, since 200 applications at once would all conflict over it.
    const mustWrite = !production.holdsApplications || earlier?.status === 'withdrawn';
    if (mustWrite) {
      const update = { $inc: { revision: 1 }, $set: { holdsApplications: true } };
      await deps.productions.updateOne({ _id: productionId }, update, { session });
    }
    const subject = { id: applicationId, revision: production.revision + Number(mustWrite) };
    if (active) await emit('application.revised', subject, { applicationId, productionId, managerIds });
    else await emit('application.submitted', subject, applicationEventData(production, application));
    return { applicationId };
  });
};
