import type { ProfileReport } from '@filmhold/contracts/production/calls/profile-reports';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { collection } from '../shared/collection.ts';

export interface StoredProfileReport extends Omit<ProfileReport, 'hasProfile' | 'createdAt' | 'decision'> {
  createdAt: Date;
  /** This is null while the report is open. */
  decidedAt: Date | null;
  decision?: { action: 'remove' | 'dismiss'; reason: string };
}

export const profileReportsOf = collection<StoredProfileReport>('profile_reports');

export async function hasOpenProfileReport(
  deps: Deps,
  userId: string,
  session: ClientSession | undefined,
): Promise<boolean> {
  return (await profileReportsOf(deps).findOne({ 'person.userId': userId, decidedAt: null }, { session })) !== null;
}
