import { newId } from '@filmhold/service-kit/database/connect';
import type { Limit } from '@filmhold/service-kit/http/limits';
import type { Incoming, Result, Route } from '@filmhold/service-kit/route';
import { DAY } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { externalFields } from '../external/external-fields.ts';
import { attachImage } from '../files/attach.ts';
import { type StoredProduction, subjectOf } from './production.ts';

type Add = 'POST /api/production/add';

const PRODUCTIONS: Limit = {
  name: 'productions',
  max: 100,
  windowMs: DAY,
  message: 'Du har oprettet mange produktioner i dag.',
};

async function publish(
  deps: Deps,
  { user, body, limit, commit }: Incoming<Add>,
  external: Partial<StoredProduction> = {},
): Promise<Result<Add>> {
  const { title, description, location, positions } = body;
  const imageId = body.img && (await attachImage(deps, user, body.img));
  await limit(PRODUCTIONS, user.id);

  return commit(async ({ session, emit }) => {
    const fields = { title, description, location, positions, imageId, ...external };
    const production = { _id: newId(), ownerId: user.id, ...fields, createdAt: deps.now(), revision: 1 };
    await deps.productions.insertOne(production, { session });
    const roles = positions.map(({ role }) => role);
    const productionId = production._id;
    await emit('production.published', subjectOf(production), {
      productionId,
      ownerId: user.id,
      title,
      location,
      roles,
    });
    return { productionId, message: 'Produktion oprettet!' };
  });
}

export const publishProduction: Route<Deps, Add> = (deps, incoming) => publish(deps, incoming);

export const publishExternalPosting: Route<Deps, 'POST /api/production/admin-add'> = (deps, incoming) =>
  publish(deps, incoming, externalFields(incoming.body.producerContactInfo));
