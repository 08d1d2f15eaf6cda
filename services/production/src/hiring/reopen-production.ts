import type { Body } from '@filmhold/contracts/calls';
import { dayOf } from '@filmhold/contracts/days';
import { conflict, invalid } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { after, DAY } from '@filmhold/service-kit/time';
import { announceLater } from '../alerts/announce-productions.ts';
import { loadManaged } from '../colleagues/managers.ts';
import type { Deps } from '../deps.ts';
import { confirmed } from '../duties/confirmation.ts';
import { logExternalChange } from '../external/log-external-change.ts';
import { changeProduction } from '../productions/production-store.ts';
import { positionIn, type StoredPosition, type StoredProduction } from '../productions/production.ts';
import { hasExpired, isFilled } from '../productions/status.ts';

type Reopen = 'POST /api/production/:id/reopen';

function deadlineAfterReopening(before: string | null, given: string | null | undefined, now: Date): string | null {
  const today = dayOf(now);
  if (given && given < today)
    throw invalid('Ansøgningsfristen er allerede overskredet. Vælg en senere dag.', 'deadline');
  if (given !== undefined) return given;
  return before && before >= today ? before : null;
}

/** Reopening one position opens no other. Reopening the whole leaves positions that were closed singly, if any is left. */
function positionsAfterReopening(production: StoredProduction, { role }: Body<Reopen>, now: Date): StoredPosition[] {
  const { positions } = production;
  if (!role)
    return positions.every(isFilled) ? positions.map((position) => ({ ...position, closed: false })) : positions;
  const wasClosed = production.closed || hasExpired(production, now);
  const reopened = positionIn(production, role);
  return positions.map((position) => ({
    ...position,
    closed: position !== reopened && (position.closed || wasClosed),
  }));
}

export const reopenProduction: Route<Deps, Reopen> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    const now = deps.now();
    const before = await loadManaged(deps, transaction, user, params.id);
    const positions = positionsAfterReopening(before, body, now);
    const offered = positions.filter((position) => !isFilled(position) && (!body.role || position.role === body.role));
    if (offered.length === 0) {
      throw conflict('position_filled', 'Der er ingen ledig plads. Sæt antallet op, eller fortryd en hyring først.');
    }

    const relisted = before.round === 1 || after(before.listedAt, DAY) <= now;
    const production = await changeProduction(deps, transaction, before, {
      positions,
      closed: false,
      deadline: deadlineAfterReopening(before.deadline, body.deadline, now),
      ...confirmed(now),
      ...(relisted && { listedAt: now, round: before.round + 1 }),
    });
    if (relisted) await announceLater(deps, transaction, production, offered);
    await logExternalChange(deps, transaction, user, production, 'reopened', body.reason);
    const message = relisted ? 'Opslaget er åbent igen og står øverst på listen.' : 'Opslaget er åbent igen.';
    return { relisted, message };
  });
