import { daysNotIn } from '@filmhold/contracts/production/day-lists';
import type { Edit } from '@filmhold/contracts/production/moves';
import { sameDays, workDaysOf } from '@filmhold/contracts/production/terms';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { noticesOf } from './notice.ts';

/** Marks the notices for the days that an edit has moved or dropped. */
export async function outdateNotices(
  deps: Deps,
  { session }: Transaction,
  productionId: string,
  { before, after, movedDays }: Edit,
): Promise<void> {
  const [was, is] = [workDaysOf(before), workDaysOf(after)];
  // An edit that is sent again has its moves, but changes no day.
  if (sameDays(was, is)) return;
  const moved = [
    ...daysNotIn(was, is),
    ...(movedDays ?? []).filter(({ from, to }) => from !== to).map(({ from }) => from),
  ];
  await noticesOf(deps).updateMany({ productionId, days: { $in: moved } }, { $set: { daysMoved: true } }, { session });
}
