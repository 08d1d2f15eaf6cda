import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { alertReply, alertsOf, matchesOf } from './alert.ts';

export async function exportFromAlerts(deps: Deps, userId: string): Promise<object> {
  return { alerts: (await alertsOf(deps).find({ userId }).toArray()).map(alertReply) };
}

export async function eraseFromAlerts(deps: Deps, { session }: Transaction, userId: string): Promise<void> {
  await alertsOf(deps).deleteMany({ userId }, { session });
  await matchesOf(deps).deleteMany({ userId }, { session });
}
