import type { Answerer } from '@filmhold/service-kit/service';
import type { Filter } from 'mongodb';
import { choicesOf } from '../choices/subscription.ts';
import type { Deps } from '../deps.ts';
import { type LoggedMail, UNSENT } from '../sending/mail.ts';

/** An invitation, a report and the contact form know a person by their address alone. */
export function toOrFrom(userId: string, addresses: string[]): Filter<LoggedMail>[] {
  const $in = addresses;
  return [{ userId }, { ...UNSENT, to: { $in } }, { ...UNSENT, 'replyTo.address': { $in } }];
}

/** A letter's button is left out, because its link may hold a token. */
const EXPORTED = { _id: 0, kind: 1, status: 1, queuedAt: 1, finishedAt: 1, 'letter.subject': 1, 'letter.body': 1 };

export const personalData: Answerer<Deps, 'mail/personal-data'> = async (deps, { userId, email }) => {
  const [recipient, choices, lastKnown, mails] = await Promise.all([
    deps.recipients.findOne({ _id: userId }, { projection: { revision: 0 } }),
    choicesOf(deps, userId),
    deps.standings.find({ userId }, { projection: { state: 1, occurredAt: 1 } }).toArray(),
    deps.sendLog.find({ $or: toOrFrom(userId, [email]) }, { projection: EXPORTED, sort: { queuedAt: 1 } }).toArray(),
  ]);
  return { data: { recipient, choices, lastKnown, mails } };
};
