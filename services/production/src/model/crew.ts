import type { Day } from '@filmhold/contracts/common/days';
import { daysIn } from '@filmhold/contracts/production/day-lists';
import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Terms } from '@filmhold/contracts/production/terms';
import { notFound, type Refusal } from '@filmhold/service-kit/refusal';
import type { ResumeFile } from './application.ts';
import type { Person } from './production.ts';

/** Someone who was booked by phone, and has no account here. */
export interface StoredMember {
  _id: string;
  productionId: string;
  role: RoleId;
  name: string;
  contactinfo: string;
  terms: Terms;
}

export interface StoredNotice {
  _id: string;
  productionId: string;
  author: Person;
  text: string;
  file: ResumeFile | null;
  /** Absent: it is for the whole crew. */
  days?: Day[];
  createdAt: Date;
}

export function isNoticeFor({ days }: Pick<StoredNotice, 'days'>, workDays: Day[]): boolean {
  return !days || daysIn(days, workDays).length > 0;
}

export function noticeNotFound(): Refusal {
  return notFound('Beskeden blev ikke fundet.');
}
