import type { Day } from '@filmhold/contracts/common/days';
import type { Addressed } from '@filmhold/contracts/common/identity';
import type { NextJob, WaitingItem } from '@filmhold/contracts/production/calls/waiting';
import { daysNotIn } from '@filmhold/contracts/production/day-lists';
import * as pages from '@filmhold/contracts/production/pages';
import { presentDays } from '@filmhold/contracts/production/places';
import { samePay, type Terms } from '@filmhold/contracts/production/terms';
import { type Engagement, unconfirmedNotices } from '../crew/index.ts';
import type { Deps } from '../deps.ts';
import { type Hire, offersFor, openAt, readApplications } from '../hiring/index.ts';
import { findProduction, placeOf } from '../postings/index.ts';
import { about, byDay } from './item.ts';

const EXCERPT = /^.{0,100}/u;

/** A production whose owner is suspended is left out, because its pages do not open. */
export async function loadEngagements(deps: Deps, userId: string): Promise<Engagement[]> {
  const hires = await readApplications(deps).find<Hire>({ userId, status: 'hired' }).toArray();
  const engagements = [...Map.groupBy(hires, ({ productionId }) => productionId)].map(async ([id, there]) => {
    const production = await findProduction(deps, id);
    return production && !production.ownerSuspended ? [{ production, hires: there }] : [];
  });
  return (await Promise.all(engagements)).flat();
}

/** New pay concerns every day. Otherwise a proposal concerns only the days that it adds or drops. */
function daysConcerned(agreed: Terms, proposed: Terms): Day[] {
  if (!samePay(agreed.pay, proposed.pay)) return [...agreed.days, ...proposed.days];
  return [...daysNotIn(agreed.days, proposed.days), ...daysNotIn(proposed.days, agreed.days)];
}

function proposalsIn(deps: Deps, { production, hires }: Engagement): WaitingItem[] {
  return hires.flatMap(({ _id, role, terms, proposal }) => {
    if (!proposal) return [];
    const subject = about(deps, production, daysConcerned(terms, proposal.terms));
    return { kind: 'proposal', ...subject, roles: [role], path: pages.job(_id) };
  });
}

/** Lists the notices, proposals and offers that wait for the user's answer. */
export async function answersDue(deps: Deps, user: Addressed, engagements: Engagement[]): Promise<WaitingItem[]> {
  const [notices, offers] = await Promise.all([
    unconfirmedNotices(deps, user.id, engagements),
    offersFor(deps, user, openAt(deps.now())),
  ]);
  return [
    ...notices.map(({ production, notice, days }): WaitingItem => {
      const [path, excerpt] = [pages.notice(production._id, notice._id), EXCERPT.exec(notice.text)?.[0]];
      return { kind: 'notice', ...about(deps, production, days), roles: [], excerpt, path };
    }),
    ...engagements.flatMap((engagement) => proposalsIn(deps, engagement)),
    ...offers.map(({ _id, productionId, productionTitle: title, role, terms }): WaitingItem => {
      const subject = about(deps, { _id: productionId, title }, terms.days);
      return { kind: 'offer', ...subject, roles: [role], path: pages.offer(_id) };
    }),
  ];
}

export function nextJobAmong(deps: Deps, engagements: Engagement[]): NextJob | undefined {
  const coming = engagements.flatMap(({ production, hires }) =>
    hires.flatMap(({ _id, role, terms, absence }) => {
      const { day, ...subject } = about(deps, production, presentDays({ days: terms.days, absentDays: absence?.days }));
      return day ? { ...subject, day, role, place: placeOf(production), path: pages.job(_id) } : [];
    }),
  );
  return coming.toSorted(byDay)[0];
}
