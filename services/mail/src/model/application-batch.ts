import type { EventData } from '@filmhold/contracts/events';

export type NewApplication = Omit<EventData<'application.submitted'>, 'managerIds'> & { ownerId?: string };

/**
 * New applications that wait to be mailed to one manager, whose id is `_id`. They are sent together at `quietUntil`,
 * and a batch that is empty by then is deleted.
 */
export interface ApplicationBatch {
  _id: string;
  quietUntil: Date;
  arrivals: NewApplication[];
}

/** Records that a production has had its first application, which is mailed at once and never batched. */
export interface FirstApplicationMarker {
  _id: string;
  ownerId?: string;
  expiresAt: Date;
}

/** What a mail about several applications needs of each. It names no applicant. */
export type CountedApplication = Pick<NewApplication, 'productionId' | 'productionTitle' | 'role'>;
