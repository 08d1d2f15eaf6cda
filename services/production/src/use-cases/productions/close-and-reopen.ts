import type { Body } from '@filmhold/contracts/calls';
import { dayOf } from '@filmhold/contracts/common/days';
import { conflict, invalid } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { queueAnnouncement } from '../../alerts/index.ts';
import type { Deps } from '../../deps.ts';
import { declineWaitingAsManager } from '../../hiring/index.ts';
import {
  assertIsCurrent,
  changeProduction,
  confirmationChanges,
  hasExpired,
  inManagersTurn,
  isFilled,
  isOpen,
  isStale,
  lockWhole,
  logExternalChange,
  positionIn,
  relisting,
  type StoredPosition,
  type StoredProduction,
} from '../../postings/index.ts';

export const closeProduction: Route<Deps, 'POST /api/production/:id/close'> = (deps, incoming) =>
  inManagersTurn(deps, incoming, async (transaction, before) => {
    const { user, body } = incoming;
    await lockWhole(deps, transaction, before._id);
    const positions = before.positions.map((position) =>
      position.role === body.role ? { ...position, closed: true } : position,
    );
    const production = await changeProduction(deps, transaction, before, body.role ? { positions } : { closed: true });
    const declined = await declineWaitingAsManager(deps, transaction, production, { user, body, cause: 'closed' });
    await logExternalChange(deps, transaction, user, production, 'closed', body.reason);
    return { declined, message: body.role ? 'Stillingen er lukket.' : 'Produktionen er lukket.' };
  });

type Reopen = 'POST /api/production/:id/reopen';

function deadlineAfterReopening(before: string | null, given: string | null | undefined, now: Date): string | null {
  const today = dayOf(now);
  if (given && given < today)
    throw invalid('Ansøgningsfristen er allerede overskredet. Vælg en senere dag.', 'deadline');
  if (given !== undefined) return given;
  return before && before >= today ? before : null;
}

/** A position that its guests still fill stays unadvertised. */
function opened(position: StoredPosition): StoredPosition {
  const { hired, count, unadvertised } = position;
  return { ...position, closed: false, unadvertised: hired < count ? undefined : unadvertised };
}

/**
 * With a role, only that position is reopened. Without one, positions that were closed one by one stay closed, unless
 * that would leave none open.
 */
function positionsAfterReopening(production: StoredProduction, { role }: Body<Reopen>, now: Date): StoredPosition[] {
  const { positions } = production;
  if (!role) return positions.every(isFilled) ? positions.map(opened) : positions;
  const wasClosed = production.closed || hasExpired(production, now);
  const reopened = positionIn(production, role);
  return positions.map((position) =>
    position === reopened ? opened(position) : { ...position, closed: position.closed || wasClosed },
  );
}

function isAlreadySo(
  production: StoredProduction,
  { role, deadline = production.deadline }: Body<Reopen>,
  now: Date,
): boolean {
  return (
    isOpen(production, now) && !(role && isFilled(positionIn(production, role))) && deadline === production.deadline
  );
}

const REOPENED = 'Opslaget er åbent igen.';

export const reopenProduction: Route<Deps, Reopen> = (deps, incoming) =>
  inManagersTurn(deps, incoming, async (transaction, before) => {
    const { user, body } = incoming;
    const now = deps.now();
    if (isStale(before, body.version) && isAlreadySo(before, body, now)) return { relisted: false, message: REOPENED };
    assertIsCurrent(before, body.version);
    const positions = positionsAfterReopening(before, body, now);
    const reopenedPositions = positions.filter(
      (position) => !isFilled(position) && (!body.role || position.role === body.role),
    );
    if (reopenedPositions.length === 0) {
      throw conflict('position_filled', 'Der er ingen ledig plads. Sæt antallet op, eller fortryd en hyring først.');
    }

    const asNew = before.unlisted ? undefined : relisting(before, now);
    const relisted = asNew !== undefined;
    const production = await changeProduction(deps, transaction, before, {
      positions,
      closed: false,
      deadline: deadlineAfterReopening(before.deadline, body.deadline, now),
      ...confirmationChanges(now),
      ...asNew,
    });
    if (relisted) await queueAnnouncement(deps, transaction, production, reopenedPositions);
    await logExternalChange(deps, transaction, user, production, 'reopened', body.reason);
    const message = relisted ? 'Opslaget er åbent igen og står øverst på listen.' : REOPENED;
    return { relisted, message };
  });
