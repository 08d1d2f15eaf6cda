import type { ServiceName } from '@filmhold/contracts/common/services';
import type { Run } from '../run/run.ts';
import type { Row } from '../run/stack.ts';
import { newVisitor } from '../run/world.ts';
import { call, send } from '../traffic/send.ts';
import type { Kind } from '../traffic/writes.ts';

const LIMITS: [ServiceName, name: string, Kind[]][] = [
  ['auth', 'sign-ups', ['sign-up']],
  ['mail', 'contact-messages', ['contact message']],
  ['production', 'productions', ['posting', 'posting with a picture']],
  ['production', 'offers', ['offer']],
  ['production', 'notices', ['notice']],
  ['production', 'guest-addresses', ['guest']],
  ['production', 'invitations', ['invitation']],
  ['upload', 'uploads', ['picture', 'CV']],
];

function compare(what: string, count: unknown, counted: number): string[] {
  return count === counted ? [] : [`${what} is ${String(count)}, but there are ${counted}.`];
}

function rowsOf({ stack }: Run, service: ServiceName, name: string): Promise<Row[]> {
  return stack.collection(service, name).find().toArray();
}

export async function* auditProductionCounts(run: Run): AsyncGenerator<string> {
  const productions = await rowsOf(run, 'production', 'productions');
  const applications = await rowsOf(run, 'production', 'applications');
  const guests = await rowsOf(run, 'production', 'crew_members');
  const counts = new Map((await rowsOf(run, 'production', 'facet_counts')).map(({ _id, count }) => [_id, count]));
  for (const facet of new Set([...counts.keys(), ...productions.flatMap(({ facets }) => facets)])) {
    const listed = productions.filter(({ facets }) => facets.includes(facet));
    yield* compare(`The total of the list "${facet}"`, counts.get(facet), listed.length);
  }
  for (const { _id, title, positions } of productions) {
    const hired = applications.filter(({ productionId, status }) => productionId === _id && status === 'hired');
    yield* compare(`The number hired for ${title}`, positions[0].hired, hired.length);
    yield* compare(
      `The number of guests on ${title}`,
      positions[1]?.hired ?? 0,
      guests.filter(({ productionId }) => productionId === _id).length,
    );
  }

  const hires = applications.filter(({ status }) => status === 'hired');
  yield* compare('The number of hire records', (await rowsOf(run, 'production', 'hires')).length, hires.length);

  let shown: number | undefined;
  const list = call(newVisitor(run.world), 'GET /api/productions', {}, ({ total }) => (shown = total));
  await send(run, { ...list, kind: 'auditing', needs: [] });
  yield* compare('The total that visitors see', shown, run.world.postings.filter(({ isDeleted }) => !isDeleted).length);
}

/** No one in a run opens a conversation, so every message from the other side since a person joined it is unread. */
export async function* auditMessageCounts(run: Run): AsyncGenerator<string> {
  const messages = Map.groupBy(await rowsOf(run, 'messaging', 'messages'), ({ conversationId }) => conversationId);
  for (const { _id, applicantId, messageCount, participants } of await rowsOf(run, 'messaging', 'conversations')) {
    const own = messages.get(_id) ?? [];
    yield* compare(`The number of messages in ${_id}`, messageCount, own.length);
    for (const { userId, unread, joinedAfter = 0 } of participants) {
      const isFromOtherSide = ({ senderId }: Row): boolean => (senderId === applicantId) !== (userId === applicantId);
      const due = own.filter((message) => message.sequence > joinedAfter && isFromOtherSide(message));
      yield* compare(`The number unread in ${_id}`, unread, due.length);
    }
  }
}

/** A process that dies between a write and its bookkeeping leaves a count one too low, which harms no one. */
export async function* auditLimits(run: Run): AsyncGenerator<string> {
  for (const [service, name, kinds] of LIMITS) {
    const windows = (await rowsOf(run, service, 'limits')).filter(({ key }) => key.startsWith(`${name}:`));
    const used = windows.reduce((sum, { points }) => sum + points, 0);
    const made = run.writes.filter(({ kind }) => kinds.includes(kind as Kind)).length;
    if (used > made || (used === 0 && made > 0)) yield `The limit on ${name} has counted ${used} for ${made} writes.`;
  }
}
