import type { ServiceName } from '@filmhold/contracts/common/services';
import type { Run } from '../run/run.ts';
import { LEAVER } from '../run/world.ts';
import type { Kind } from '../traffic/writes.ts';

interface Place {
  kinds: Kind[];
  service: ServiceName;
  collection: string;
  /** This field holds the write's mark. */
  field: string;
  filter?: object;
}

const PLACES: Place[] = [
  { kinds: ['sign-up'], service: 'auth', collection: 'users', field: 'lname' },
  { kinds: ['picture', 'CV'], service: 'upload', collection: 'files', field: 'name', filter: { status: 'stored' } },
  { kinds: ['posting', 'posting with a picture'], service: 'production', collection: 'productions', field: 'title' },
  {
    kinds: ['application', 'application with a CV', 'accepted offer'],
    service: 'production',
    collection: 'applications',
    field: 'message',
  },
  { kinds: ['offer'], service: 'production', collection: 'offers', field: 'message' },
  { kinds: ['change of terms'], service: 'production', collection: 'applications', field: 'proposal.message' },
  { kinds: ['notice'], service: 'production', collection: 'notices', field: 'text' },
  { kinds: ['guest'], service: 'production', collection: 'crew_members', field: 'name' },
  { kinds: ['absence'], service: 'production', collection: 'crew_members', field: 'absence.message' },
  {
    kinds: ['takeover'],
    service: 'production',
    collection: 'productions',
    field: 'title',
    filter: { producerContactInfo: { $exists: false } },
  },
  { kinds: ['conversation', 'message'], service: 'messaging', collection: 'messages', field: 'content' },
];

export async function* auditStoredWrites({ stack, world, writes }: Run): AsyncGenerator<string> {
  const deleted = world.postings.filter(({ isDeleted }) => isDeleted);
  for (const { kinds, service, collection, field, filter = {} } of PLACES) {
    const stored = await stack
      .collection(service, collection)
      .find(filter)
      .project({ mark: `$${field}` })
      .toArray();
    for (const { kind, mark } of writes.filter((write) => kinds.includes(write.kind as Kind))) {
      // A deleted posting's picture is removed some time after the posting.
      if (deleted.some(({ picture }) => picture?.mark === mark)) continue;
      const due = mark.includes(LEAVER) || deleted.some((posting) => posting.mark === mark) ? 0 : 1;
      const found = stored.filter((row) => String(row.mark).startsWith(mark)).length;
      if (found !== due) yield `The ${kind} ${mark} is stored ${found} times, not ${due}.`;
    }
  }
}

/** A decision has stuck, and a first message or a hire has left one conversation, which production knows of. */
export async function* auditAnswers({ stack, world }: Run): AsyncGenerator<string> {
  const applications = await stack.collection('production', 'applications').find().toArray();
  const conversations = await stack.collection('messaging', 'conversations').find().toArray();
  for (const { id, mark, answer } of world.applications) {
    const stored = applications.find(({ _id }) => _id === id);
    const status = answer === 'hired' || answer === 'declined' ? answer : 'received';
    if (stored?.status !== status) yield `The application ${mark} is ${stored?.status}, not ${status}.`;

    const opened = conversations.filter(({ applicationId }) => applicationId === id);
    const due = answer === 'hired' || answer === 'conversation' ? 1 : 0;
    if (opened.length !== due) yield `The application ${mark} has ${opened.length} conversations, not ${due}.`;
    if (stored?.conversationId !== opened[0]?._id) yield `The application ${mark} does not know its conversation.`;
  }
}
