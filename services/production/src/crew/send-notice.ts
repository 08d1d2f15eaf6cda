import { dayOf } from '@filmhold/contracts/common/days';
import { type CrewPlace, personIdOf } from '@filmhold/contracts/production/notice-audience';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { asMailedGuest } from '../hiring/index.ts';
import { productionEventData } from '../postings/index.ts';
import { inGroups } from '../shared/in-groups.ts';
import { noticesOf, type StoredNotice } from './notice.ts';
import { obstacleFor, type Reach } from './reach.ts';

/** Mails a stored notice to those of these people whom it can reach, records that it did, and resolves to them. */
export async function sendNotice(
  deps: Deps,
  { session, emitAll }: Transaction,
  notice: StoredNotice,
  people: CrewPlace[],
  reach: Reach,
): Promise<CrewPlace[]> {
  const { _id, author, text, file, days, createdAt } = notice;
  const reached = people.filter((person) => !obstacleFor(person, reach, author.userId));
  if (reached.length === 0) return reached;
  const ids = reached.map(personIdOf);
  await noticesOf(deps).updateOne({ _id }, { $push: { sentTo: { $each: ids } } }, { session });

  const writtenOn = dayOf(createdAt) < dayOf(deps.now()) ? dayOf(createdAt) : undefined;
  const content = { noticeId: _id, author, text, fileName: file?.name, days, writtenOn };
  const posted = { ...productionEventData(reach.production), ...content };
  const facts = inGroups(reached).map(async (group) => {
    const userIds = group.flatMap(({ userId }) => userId ?? []);
    const guests = group.flatMap((place) => reach.addressed.get(place._id) ?? []);
    const mailed = await Promise.all(guests.map((guest) => asMailedGuest(deps, reach.production, guest)));
    return { subject: { id: _id, revision: 1 }, data: { ...posted, userIds, guests: mailed } };
  });
  await emitAll('notice.posted', await Promise.all(facts));
  return reached;
}
