import { fileIdIn } from '@filmhold/contracts/files';
import { roleLabel } from '@filmhold/contracts/roles';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict } from '@filmhold/service-kit/refusal';
import type { Incoming, Route } from '@filmhold/service-kit/route';
import { loadManaged } from '../colleagues/managers.ts';
import type { Deps } from '../deps.ts';
import { confirmed } from '../duties/confirmation.ts';
import { logExternalChange } from '../external/log-external-change.ts';
import { attachImage } from '../files/attach.ts';
import { contactFrom, postingFrom } from './posting.ts';
import { changeProduction } from './production-store.ts';
import type { Posting } from './production.ts';

type Edit = 'PUT /api/production/:id';

/** The picture that is there may be a colleague's upload. Any other must be the caller's own. */
async function imageOf(
  deps: Deps,
  { user, params, body: { img } }: Incoming<Edit>,
): Promise<Posting['image'] | undefined> {
  if (!img) return img === undefined ? undefined : null;
  const { image } = await deps.transact((transaction) => loadManaged(deps, transaction, user, params.id));
  return image?.id === fileIdIn(img, 'image') ? undefined : attachImage(deps, user, img);
}

async function assertApplicationsFit(
  deps: Deps,
  { session }: Transaction,
  productionId: string,
  { positions }: Posting,
): Promise<void> {
  const dropped = { productionId, role: { $nin: positions.map(({ role }) => role) } };
  const orphan = await deps.applications.findOne(dropped, { session });
  if (orphan) {
    const message = `${roleLabel(orphan.role)} har ansøgninger og kan ikke fjernes. Luk stillingen i stedet.`;
    throw conflict('position_has_applications', message, 'positions');
  }
  for (const [index, { role, hired, count }] of positions.entries()) {
    if (hired <= count) continue;
    const message = `Du har hyret ${hired} som ${roleLabel(role)}, så antallet kan ikke være lavere.`;
    throw conflict('too_many_hired', message, `positions.${index}.count`);
  }
}

export const editProduction: Route<Deps, Edit> = async (deps, incoming) => {
  const { user, params, body, commit } = incoming;
  const image = await imageOf(deps, incoming);

  return commit(async (transaction) => {
    const production = await loadManaged(deps, transaction, user, params.id);
    const posting = postingFrom(body, image, production);
    await assertApplicationsFit(deps, transaction, production._id, posting);
    const contact = production.producerContactInfo;
    const producerContactInfo =
      contact && body.producerContactInfo ? contactFrom(body.producerContactInfo, contact) : contact;
    await changeProduction(deps, transaction, production, {
      ...posting,
      producerContactInfo,
      ...confirmed(deps.now()),
    });
    await logExternalChange(deps, transaction, user, production, 'edited', body.reason);
    return { message: 'Ændringerne er gemt.' };
  });
};
