import { isDeepStrictEqual } from 'node:util';
import type { Body } from '@filmhold/contracts/calls';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { fileIdIn } from '@filmhold/contracts/upload/files';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict, type Refusal } from '@filmhold/service-kit/refusal';
import type { Incoming, Route } from '@filmhold/service-kit/route';
import { readMembers } from '../../crew/index.ts';
import type { Deps } from '../../deps.ts';
import { passOnEdit, readApplications, retitleHires } from '../../hiring/index.ts';
import {
  assertExternalIsListed,
  changeProduction,
  confirmationChanges,
  contactFrom,
  loadManaged,
  lockWhole,
  logExternalChange,
  type Posting,
  postingFrom,
  relisting,
  type StoredProduction,
  versionOf,
} from '../../postings/index.ts';
import { attachImage } from '../../shared/attach-files.ts';

type Edit = 'PUT /api/production/:id';

const SAVED = { message: 'Ændringerne er gemt.' };

function isStale({ version }: Body<Edit>, production: StoredProduction): boolean {
  return typeof version === 'number' && version !== versionOf(production);
}

function staleVersion(): Refusal {
  return conflict('stale_version', 'Opslaget er ændret, siden du åbnede det. Se ændringerne, før du gemmer.');
}

/** The two are compared as JSON, where an undefined field equals an absent one, as it does once it is stored. */
function changesNothing(production: StoredProduction, posting: Posting): boolean {
  const asJson = (value: StoredProduction): unknown => JSON.parse(JSON.stringify(value));
  return isDeepStrictEqual(asJson({ ...production, ...posting }), asJson(production));
}

/**
 * Resolves to undefined to keep the current picture, which another manager may have uploaded, and to null to remove it.
 * A new picture must be the caller's own upload.
 */
async function imageAfterEdit(
  deps: Deps,
  { user, params, body }: Incoming<Edit>,
): Promise<Posting['image'] | undefined> {
  const { img } = body;
  if (!img) return img === undefined ? undefined : null;
  const production = await deps.transact((transaction) => loadManaged(deps, transaction, user, params.id));
  if (production.image?.id === fileIdIn(img, 'image')) return undefined;
  // A stale form may hold a colleague's picture that has since been replaced, which is no fault of the picture.
  if (isStale(body, production)) throw staleVersion();
  return attachImage(deps, user, img);
}

async function assertPositionsKeepApplications(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  { positions }: Posting,
): Promise<void> {
  const kept = positions.map(({ role }) => role);
  if (production.positions.some(({ role }) => !kept.includes(role))) await lockWhole(deps, transaction, production._id);
  const dropped = { productionId: production._id, role: { $nin: kept } };
  const orphan = await readApplications(deps).findOne(dropped, { session: transaction.session });
  if (orphan) {
    const message = `${roleLabel(orphan.role)} har ansøgninger og kan ikke fjernes. Luk stillingen i stedet.`;
    throw conflict('position_has_applications', message, 'positions');
  }
  const member = await readMembers(deps).findOne(dropped, { session: transaction.session });
  if (member) {
    const message = `${member.name} er booket som ${roleLabel(member.role)}. Fjern personen fra holdet først.`;
    throw conflict('position_has_crew', message, 'positions');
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
    const contact = production.producerContactInfo;
    const posting = {
      ...postingFrom(body, image, production),
      producerContactInfo:
        contact && body.producerContactInfo ? contactFrom(body.producerContactInfo, contact) : contact,
    };
    if (isStale(body, production)) {
      if (changesNothing(production, posting)) return SAVED;
      throw staleVersion();
    }
    await assertPositionsKeepApplications(deps, transaction, production, posting);
    assertExternalIsListed(posting);
    const saved = await changeProduction(deps, transaction, production, {
      ...posting,
      ...(production.unlisted && !posting.unlisted && relisting(production, deps.now())),
      ...confirmationChanges(deps.now()),
      version: versionOf(production) + 1,
    });
    if (saved.title !== production.title) await retitleHires(deps, transaction, saved);
    const asked = await passOnEdit(deps, transaction, user, { before: production, after: saved });
    await logExternalChange(deps, transaction, user, production, 'edited', body.reason);
    return asked === 0 ? SAVED : { message: `${SAVED.message} ${asked} på holdet er spurgt, om de siger ja til dem.` };
  });
};
