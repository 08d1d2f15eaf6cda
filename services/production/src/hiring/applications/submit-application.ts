import type { Body } from '@filmhold/contracts/calls';
import type { Day } from '@filmhold/contracts/common/days';
import type { Identity } from '@filmhold/contracts/common/identity';
import { daysNotIn } from '@filmhold/contracts/production/day-lists';
import { positionDays } from '@filmhold/contracts/production/shoot';
import { newId } from '@filmhold/service-kit/database/connect';
import { conflict, forbidden, invalid } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { ClientSession } from 'mongodb';
import { type IsBlocked, loadBlocks } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import {
  canManage,
  isBlockedFrom,
  isFilled,
  isOpen,
  lockShare,
  markAsHoldingApplications,
  positionIn,
  productionEventData,
  productionNotFound,
  readProductions,
  type StoredPosition,
  type StoredProduction,
  WITHOUT_INDEX_FIELDS,
  yieldToWholeLock,
} from '../../postings/index.ts';
import { attachResume } from '../../shared/attach-files.ts';
import { applicationEventData, applicationsOf, type StoredApplication } from '../application.ts';
import { applicationAfter } from '../life-cycle/table.ts';
import { maySee } from '../may-see.ts';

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

/** An admin can see any production, but that does not let them apply to an unlisted one. */
async function isOpenTo(
  deps: Deps,
  user: Identity,
  production: StoredProduction,
  session: ClientSession,
): Promise<boolean> {
  return !production.ownerSuspended && maySee(deps, { ...user, admin: false }, production, session);
}

/** Returns nothing when the applicant can do all of the position's days. */
function daysToStore(production: StoredProduction, position: StoredPosition, given: Day[] | null): Day[] | undefined {
  const posted = positionDays(production, position);
  if (!given || posted.length === 0) return undefined;
  if (given.length === 0) throw invalid('Vælg mindst én dag, du kan.', 'days');
  if (daysNotIn(given, posted).length > 0) {
    throw invalid('Du har valgt en dag, som ikke er blandt stillingens dage. De kan være ændret imens.', 'days');
  }
  return given;
}

/** A requirement that the applicant's form did not show, because it was added later, is never stored as a no. */
function answersToStore(
  { has, asked }: Body<'POST /api/production/apply'>,
  { requires = [] }: StoredPosition,
  active: StoredApplication | null | undefined,
): Pick<StoredApplication, 'has' | 'lacks'> {
  if (has === undefined) return { has: active?.has, lacks: active?.lacks };
  if (has === null) return { has: undefined, lacks: undefined };
  return { has, lacks: (asked ?? requires).filter((each) => !has.includes(each)) };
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
    const production = await readProductions(deps).findOne(
      { _id: productionId },
      { session, projection: WITHOUT_INDEX_FIELDS },
    );
    if (!production || !(await isOpenTo(deps, user, production, session))) throw productionNotFound();
    await lockShare(deps, transaction, productionId);
    assertMayApply(user, production, isBlocked);
    const position = positionIn(production, role);
    const key = { productionId, userId: user.id, role };
    const earlier = await applicationsOf(deps).findOne(key, { session });
    // Someone who is hired may still correct their contact info.
    if (earlier?.status !== 'hired') assertTakesApplications(production, position, deps.now());

    const { managerIds } = productionEventData(production);
    const active = earlier?.status === 'withdrawn' ? undefined : earlier;
    const changed: StoredApplication = {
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
      ...answersToStore(body, position, active),
      withdrawalMessage: undefined,
      madeByOffer: active?.status === 'hired' ? active.madeByOffer : undefined,
      status: active?.status ?? 'received',
      decision: active?.decision,
      unseenBy: active?.status === 'declined' ? active.unseenBy : managerIds,
      updatedAt: deps.now(),
    };
    const application = applicationAfter('apply', earlier, changed) ?? changed;
    const applicationId = application._id;
    await applicationsOf(deps).replaceOne({ _id: applicationId }, application, { session, upsert: true });

    // The production is written only when it must be, since 200 applications at once would all conflict over it.
    const mustWrite = !production.holdsApplications || earlier?.status === 'withdrawn';
    if (mustWrite) await markAsHoldingApplications(deps, transaction, production);
    const subject = { id: applicationId, revision: production.revision + Number(mustWrite) };
    if (active) await emit('application.revised', subject, { applicationId, productionId, managerIds });
    else await emit('application.submitted', subject, applicationEventData(production, application));
    return { applicationId };
  });
};
