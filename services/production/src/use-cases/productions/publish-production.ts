import type { ProducerContactInfo } from '@filmhold/contracts/production/replies/production';
import type { Limit } from '@filmhold/service-kit/http/limits';
import type { Incoming, Result, Route } from '@filmhold/service-kit/route';
import { DAY } from '@filmhold/service-kit/time';
import { isSuspended, personOf } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import {
  addGuests,
  makeOffers,
  type WantedGuest,
  type WantedOffer,
  withinGuestLimit,
  withinOfferLimits,
} from '../../hiring/index.ts';
import {
  assertExternalIsListed,
  contactFrom,
  logExternalChange,
  newProduction,
  postingFrom,
  saveProduction,
  subjectOf,
} from '../../postings/index.ts';
import { attachImage } from '../../shared/attach-files.ts';

type Add = 'POST /api/production/add';

const PRODUCTION_LIMIT: Limit = {
  name: 'productions',
  max: 100,
  windowMs: DAY,
  message: 'Du har oprettet mange produktioner i dag.',
};

interface Extras {
  producerContactInfo?: ProducerContactInfo;
  offers?: WantedOffer[];
  members?: WantedGuest[] | null;
}

async function publish(deps: Deps, incoming: Incoming<Add>, extras: Extras = {}): Promise<Result<Add>> {
  const { user, body, limit, commit } = incoming;
  const { producerContactInfo, offers = [], members } = extras;
  const image = body.img ? await attachImage(deps, user, body.img) : null;
  const posting = { ...postingFrom(body, image), producerContactInfo };
  assertExternalIsListed(posting);
  await limit(PRODUCTION_LIMIT, user.id);

  return commit(async (transaction) => {
    // The gateway caches sessions for a second, so a user who has just been suspended can still get here.
    const suspended = !producerContactInfo && (await isSuspended(deps, transaction.session, user.id));
    const fresh = { ...newProduction(posting, personOf(user), deps.now()), ownerSuspended: suspended || undefined };
    const production = await saveProduction(deps, transaction, undefined, fresh);
    const { _id: productionId, title, location, positions } = production;
    const roles = positions.map(({ role }) => role);
    await transaction.emit('production.published', subjectOf(production), {
      productionId,
      ownerId: user.id,
      title,
      location,
      roles,
    });
    const crewed = members?.length
      ? (await addGuests(deps, transaction, production, personOf(user), members)).production
      : production;
    if (offers.length > 0) await makeOffers(deps, transaction, { user, production: crewed }, offers);
    await logExternalChange(deps, transaction, user, production, 'published', '');
    return { productionId, message: 'Produktion oprettet!' };
  });
}

export const publishProduction: Route<Deps, Add> = (deps, incoming) => publish(deps, incoming);

export const publishWithOffers: Route<Deps, 'POST /api/production/add-with-offers'> = (deps, incoming) => {
  const { offers, members } = incoming.body;
  return withinOfferLimits(incoming, offers, () =>
    withinGuestLimit(incoming, members ?? [], () => publish(deps, incoming, { offers, members })),
  );
};

export const publishExternalPosting: Route<Deps, 'POST /api/production/admin-add'> = (deps, incoming) =>
  publish(deps, incoming, { producerContactInfo: contactFrom(incoming.body.producerContactInfo) });
