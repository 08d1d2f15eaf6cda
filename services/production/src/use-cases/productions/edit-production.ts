import { formatDay } from '@filmhold/contracts/common/days';
import type { Move } from '@filmhold/contracts/production/moves';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { shootRange } from '@filmhold/contracts/production/shoot';
import { fileIdIn } from '@filmhold/contracts/upload/files';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict, invalid } from '@filmhold/service-kit/refusal';
import type { Incoming, Route } from '@filmhold/service-kit/route';
import { outdateNotices } from '../../crew/index.ts';
import type { Deps } from '../../deps.ts';
import {
  announceRelocation,
  countNeededFor,
  loadPlaces,
  passOnEdit,
  readApplications,
  readGuests,
  retitleHires,
} from '../../hiring/index.ts';
import {
  assertExternalIsListed,
  assertIsCurrent,
  changeProduction,
  confirmationChanges,
  contactFrom,
  inManagersTurn,
  isSameForm,
  isStale,
  loadManaged,
  lockWhole,
  logExternalChange,
  markNewDays,
  positionIn,
  type Posting,
  postingFrom,
  relisting,
  type StoredProduction,
} from '../../postings/index.ts';
import { attachImage } from '../../shared/attach-files.ts';

type Edit = 'PUT /api/production/:id';

const SAVED = 'Ændringerne er gemt.';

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
  assertIsCurrent(production, body.version);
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
  const guest = await readGuests(deps).findOne(dropped, { session: transaction.session });
  if (guest) {
    const message = `${guest.name} er booket som ${roleLabel(guest.role)}. Fjern personen fra holdet først.`;
    throw conflict('position_has_crew', message, 'positions');
  }
}

async function assertCountsHoldCrew(
  deps: Deps,
  { session }: Transaction,
  production: StoredProduction,
  { positions }: Posting,
): Promise<void> {
  for (const [index, { role, hired, count }] of positions.entries()) {
    if (hired <= count || count >= positionIn(production, role).count) continue;
    const needed = countNeededFor(await loadPlaces(deps, session, production._id, [role]));
    if (needed <= count) continue;
    const message = `Du har hyret ${needed} som ${roleLabel(role)}, så antallet kan ikke være lavere.`;
    throw conflict('too_many_hired', message, `positions.${index}.count`);
  }
}

function assertMovesLandOnWorkDays(posting: Posting, moves: Move[]): void {
  const listed = new Set([posting.shootDays, ...posting.positions.map(({ days }) => days)].flat());
  // A range can be too long to list its days.
  const range = posting.shootDays ? undefined : shootRange(posting);
  const stray = moves.find(({ to }) => !listed.has(to) && !(range && range.first <= to && to <= range.last));
  if (stray)
    throw invalid(`${formatDay(stray.to)} er hverken en optagedag eller en af stillingernes dage.`, 'movedDays');
}

export const editProduction: Route<Deps, Edit> = async (deps, incoming) => {
  const { user, body } = incoming;
  const image = await imageAfterEdit(deps, incoming);
  return inManagersTurn(deps, incoming, async (transaction, before) => {
    const contact = before.producerContactInfo;
    const posting = {
      ...postingFrom(body, image, before),
      producerContactInfo:
        contact && body.producerContactInfo ? contactFrom(body.producerContactInfo, contact) : contact,
    };
    if (isStale(before, body.version) && isSameForm(before, posting)) return { message: SAVED };
    assertIsCurrent(before, body.version);
    assertMovesLandOnWorkDays(posting, body.movedDays ?? []);
    await assertPositionsKeepApplications(deps, transaction, before, posting);
    await assertCountsHoldCrew(deps, transaction, before, posting);
    assertExternalIsListed(posting);

    const after = await changeProduction(deps, transaction, before, {
      ...posting,
      positions: markNewDays(before, posting, deps.now()),
      ...(before.unlisted && !posting.unlisted && relisting(before, deps.now())),
      ...confirmationChanges(deps.now()),
    });
    if (after.title !== before.title) await retitleHires(deps, transaction, after);
    const chosenDays = new Map(body.crewDays?.map(({ memberId, days }) => [memberId, days]));
    const { asked, moved, untold } = await passOnEdit(deps, transaction, user, {
      before,
      after,
      movedDays: body.movedDays,
      chosenDays,
    });
    await outdateNotices(deps, transaction, after._id, { before, after, movedDays: body.movedDays });
    const relocation = await announceRelocation(deps, transaction, before, after);
    await logExternalChange(deps, transaction, user, before, 'edited', body.reason);

    const news = [
      asked > 0 && `${asked} på holdet er spurgt, om de siger ja til dem.`,
      moved > untold && 'Gæsterne får besked om deres nye dage.',
      relocation.told > 0 && 'Holdet får besked om det nye sted.',
      untold + relocation.untold > 0 && 'Giv selv besked til de gæster, der ikke får mails.',
    ];
    return { message: [SAVED, ...news].filter(Boolean).join(' ') };
  });
};
