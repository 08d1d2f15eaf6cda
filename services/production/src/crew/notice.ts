import type { Day } from '@filmhold/contracts/common/days';
import { daysIn } from '@filmhold/contracts/production/day-lists';
import { notFound, type Refusal } from '@filmhold/service-kit/refusal';
import type { Person } from '../accounts/index.ts';
import type { ResumeFile } from '../shared/attach-files.ts';
import { collection, readOnly } from '../shared/collection.ts';

export interface StoredNotice {
  _id: string;
  productionId: string;
  author: Person;
  text: string;
  file: ResumeFile | null;
  /** A notice without days is for the whole crew. */
  days?: Day[];
  createdAt: Date;
}

export const noticesOf = collection<StoredNotice>('notices');
export const readNotices = readOnly(noticesOf);

export function isNoticeFor({ days }: Pick<StoredNotice, 'days'>, workDays: Day[]): boolean {
  return !days || daysIn(days, workDays).length > 0;
}

export function noticeNotFound(): Refusal {
  return notFound('Beskeden blev ikke fundet.');
}
