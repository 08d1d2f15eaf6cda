import { fileIdIn } from '@filmhold/contracts/files';
import { roleLabel } from '@filmhold/contracts/roles';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict } from '@filmhold/service-kit/refusal';
import type { Incoming, Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { confirmationChanges } from '../model/due-times.ts';
import { contactFrom, postingFrom } from '../model/posting-form.ts';
import type { Posting } from '../model/production.ts';
import { attachImage } from '../store/attach-files.ts';
import { loadManaged } from '../store/load-production.ts';
import { logExternalChange } from '../store/log-external-change.ts';
import { changeProduction } from '../store/save-production.ts';

type Edit = 'PUT /api/production/:id';

/**
 * Resolves to undefined to keep the current picture, which another manager may have uploaded, and to null to remove it.
 * A new picture must be the caller's own upload.
 */
async function imageAfterEdit(
  deps: Deps,
  { user, params, body: { img } }: Incoming<Edit>,
): Promise<Posting['image'] | undefined> {
  if (!img) return img === undefined ? undefined : null;
  const { image } = await deps.transact((transaction) => loadManaged(deps, transaction, user, params.id));
  return image?.id === fileIdIn(img, 'image') ? undefined : attachImage(deps, user, img);
}

async function assertPositionsKeepApplications(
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
  const image = await imageAfterEdit(deps, incoming);

  return commit(async (transaction) => {
    const production = await loadManaged(deps, transaction, user, params.id);
    const posting = postingFrom(body, image, production);
    await assertPositionsKeepApplications(deps, transaction, production._id, posting);
    const contact = production.producerContactInfo;
    const producerContactInfo =
      contact && body.producerContactInfo ? contactFrom(body.producerContactInfo, contact) : contact;
    await changeProduction(deps, transaction, production, {
      ...posting,
      producerContactInfo,
      ...confirmationChanges(deps.now()),
    });
    await logExternalChange(deps, transaction, user, production, 'edited', body.reason);
    return { message: 'Ændringerne er gemt.' };
  });
};
