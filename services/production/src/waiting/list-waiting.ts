import type { Addressed } from '@filmhold/contracts/common/identity';
import * as pageSize from '@filmhold/contracts/production/page-size';
import type { Route } from '@filmhold/service-kit/route';
import type { InternalRoute } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { applicantsDue, gapsDue, gapsOf, invitationsDue } from './for-manager.ts';
import { answersDue, loadEngagements, nextJobAmong } from './for-worker.ts';
import { byDay } from './item.ts';

export const listWaiting: Route<Deps, 'GET /api/waiting'> = async (deps, { user }) => {
  const [engagements, gaps] = await Promise.all([loadEngagements(deps, user.id), gapsOf(deps, user.id)]);
  const [answers, invitations, applicants] = await Promise.all([
    answersDue(deps, user, engagements),
    invitationsDue(deps, user),
    applicantsDue(deps, user.id, gaps),
  ]);
  // Items that share a day keep this order.
  const items = [...answers, ...gapsDue(deps, gaps), ...invitations, ...applicants];
  return { items: items.toSorted(byDay).slice(0, pageSize.waiting), nextJob: nextJobAmong(deps, engagements) };
};

/** The gateway gives an address only if the user has proven it. */
const addressed = ({ userId, email = '' }: { userId: string; email?: string }): Addressed => ({ id: userId, email });

export const countWaitingAnswers: InternalRoute<Deps, 'production/waiting-answers'> = async (deps, request) => {
  const answers = await answersDue(deps, addressed(request), await loadEngagements(deps, request.userId));
  return { count: answers.length };
};

/** The menu adds this count to that of the unseen applications, which already has an unseen drop-out. */
export const countWaitingTasks: InternalRoute<Deps, 'production/waiting-tasks'> = async (deps, request) => {
  const [invitations, gaps] = await Promise.all([
    invitationsDue(deps, addressed(request)),
    gapsOf(deps, request.userId),
  ]);
  const byProduction = [...Map.groupBy(gaps, ({ production }) => production).values()];
  return { count: invitations.length + byProduction.filter((there) => !there.some(({ isUnseen }) => isUnseen)).length };
};
