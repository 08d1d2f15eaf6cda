import type { Day } from '@filmhold/contracts/common/days';
import { notFound, type Refusal } from '@filmhold/service-kit/refusal';
import type { ClientSession, Filter } from 'mongodb';
import { type IsBlocked, loadBlocks, type Person } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { type Hire, readApplications, readGuests, type StoredGuest } from '../hiring/index.ts';
import { isBlockedFrom, readProductions, type StoredProduction } from '../postings/index.ts';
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
  /** One of its days has been moved or dropped. It is then mailed to no one else, since that date holds other work. */
  daysMoved?: true;
  /** It has been mailed to these people, who therefore never get it again. */
  sentTo: string[];
}

export const noticesOf = collection<StoredNotice>('notices');
export const readNotices = readOnly(noticesOf);

type Confirmer = { _id: string; userId?: string; confirmedNoticeIds: string[] };

/** Finds who has confirmed each of the notices: hires by their user id, and guests by their own. */
export async function confirmersOf(
  deps: Deps,
  productionId: string,
  notices: StoredNotice[],
  session?: ClientSession,
): Promise<Map<string, string[]>> {
  const confirmers = new Map(notices.map(({ _id }) => [_id, new Set<string>()]));
  const theirs = { productionId, confirmedNoticeIds: { $in: [...confirmers.keys()] } };
  const confirmedNoticeIds = { $setIntersection: ['$confirmedNoticeIds', theirs.confirmedNoticeIds.$in] };
  const options = { session, projection: { userId: 1, confirmedNoticeIds } };
  const people = [
    ...(await readApplications(deps)
      .find<Confirmer>({ ...theirs, status: 'hired' }, options)
      .toArray()),
    ...(await readGuests(deps).find<Confirmer>(theirs, options).toArray()),
  ];
  for (const person of people)
    for (const id of person.confirmedNoticeIds) confirmers.get(id)?.add(person.userId ?? person._id);
  return new Map([...confirmers].map(([id, personIds]) => [id, [...personIds].toSorted()]));
}

export function noticeNotFound(): Refusal {
  return notFound('Beskeden blev ikke fundet.');
}

/** A block hides its other party's notices, and a block with a manager hides them all from someone on the crew. */
export function mayReadFrom(
  authorId: string,
  userId: string,
  production: StoredProduction,
  isBlocked: IsBlocked,
): boolean {
  const manages = production.managers.some((manager) => manager.userId === userId);
  return !isBlocked(userId, authorId) && (manages || !isBlockedFrom(production, userId, isBlocked));
}

/** Matches the notices for the whole crew, and those for one of these days. */
const forDays = (days: Day[]): Filter<StoredNotice> => ({
  $or: [{ days: { $exists: false } }, { days: { $in: days } }],
});

export const forGuest = ({ productionId, terms }: StoredGuest): Filter<StoredNotice> => ({
  productionId,
  ...forDays(terms.days),
});

export interface NoticeAccess {
  manages: boolean;
  /** The reader's hires on the production. */
  hires: Hire[];
  /** This filter finds the notices that the reader may read. */
  filter: Filter<StoredNotice>;
}

/** Resolves to nothing for someone who neither manages the production nor is hired on it. */
export async function findNoticeAccess(
  deps: Deps,
  userId: string,
  production: StoredProduction,
  session?: ClientSession,
): Promise<NoticeAccess | undefined> {
  const productionId = production._id;
  const manages = production.managers.some((manager) => manager.userId === userId);
  const hires = await readApplications(deps)
    .find<Hire>({ productionId, userId, status: 'hired' }, { session })
    .toArray();
  if (!manages && hires.length === 0) return undefined;

  const isBlocked = await loadBlocks(deps, [userId], session);
  const authorIds = await noticesOf(deps).distinct('author.userId', { productionId }, { session });
  const readable = authorIds.filter((authorId) => mayReadFrom(authorId, userId, production, isBlocked));
  const days = hires.flatMap((hire) => hire.terms.days);
  const forThem = manages ? {} : forDays(days);
  return { manages, hires, filter: { productionId, 'author.userId': { $in: readable }, ...forThem } };
}

/** Resolves to nothing unless the user may read the notice. */
export async function findReadableNotice(
  deps: Deps,
  userId: string,
  { _id, productionId }: Pick<StoredNotice, '_id' | 'productionId'>,
  session?: ClientSession,
): Promise<{ production: StoredProduction; access: NoticeAccess } | undefined> {
  const production = await readProductions(deps).findOne({ _id: productionId }, { session });
  const access = production && (await findNoticeAccess(deps, userId, production, session));
  const isReadable = access && (await noticesOf(deps).findOne({ _id, ...access.filter }, { session }));
  return isReadable ? { production, access } : undefined;
}
