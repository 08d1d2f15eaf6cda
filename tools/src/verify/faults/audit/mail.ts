import { SECOND } from '@filmhold/service-kit/time';
import { allMail, type ReceivedMail } from '../run/inbox.ts';
import type { Run } from '../run/run.ts';

/** A mail server that wakes may take a moment to store what it was sent while it was frozen. */
const STORED_WITHIN_MS = 2 * SECOND;

/** Only a fault of the sender or of the mail server hides whether a mail was taken. */
function wasHidden({ faults }: Run, copy: ReceivedMail): boolean {
  const at = Date.parse(copy.Created);
  return faults.some(
    ({ targets, from, to }) =>
      (targets.includes('mail') || targets.includes('mailpit')) &&
      from.getTime() - STORED_WITHIN_MS <= at &&
      at <= to.getTime() + STORED_WITHIN_MS,
  );
}

export async function* auditMail(run: Run): AsyncGenerator<string> {
  const received = (await allMail(run.stack)).toSorted((a, b) => Date.parse(a.Created) - Date.parse(b.Created));
  for (const { to, subject, mayRecur, about } of run.world.dueMails) {
    const found = received.filter(({ To, Subject }) => (!to || To[0]?.Address === to) && subject.test(Subject));
    const { size } = new Set(found.map(({ MessageID }) => MessageID));
    const mail = `The mail ${String(subject)} to ${to ?? 'the site'}`;
    if (size === 0 && !about?.isDeleted) yield `${mail} never arrived.`;
    if (size > 1 && !mayRecur) yield `${mail} came under ${size} Message-IDs.`;
  }

  const copies = Map.groupBy(received, ({ MessageID }) => MessageID.split('@')[0]);
  for (const { _id, kind } of await run.stack.collection('mail', 'send_log').find({ status: 'sent' }).toArray()) {
    const came = copies.get(_id) ?? [];
    if (came.length === 0) yield `The ${kind} mail ${_id} is logged as sent, but is not in the inbox.`;
    if (!came.slice(0, -1).every((copy) => wasHidden(run, copy)))
      yield `The ${kind} mail ${_id} was repeated for no reason.`;
  }
}
