import { serviceNames } from '@filmhold/contracts/common/services';
import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import type { Run } from '../run/run.ts';
import { LEAVER } from '../run/world.ts';

export async function* auditErasures({ stack }: Run): AsyncGenerator<string> {
  for (const service of serviceNames) {
    for (const found of await remainsIn(stack.database(service), [LEAVER])) {
      yield `A deleted account remains in ${service}'s ${found.slice(0, 300)}`;
    }
  }
}

/** A colleague who has accepted manages the posting once, and is in each of its conversations. */
export async function* auditColleagues({ stack, world }: Run): AsyncGenerator<string> {
  for (const { posting, hasJoined } of world.invitations) {
    const [managers, invitations] = hasJoined ? [2, 0] : [1, 1];
    const stored = await stack.collection('production', 'productions').findOne({ _id: posting.id });
    if (stored?.managers.length !== managers || stored.invitations.length !== invitations) {
      yield `${posting.mark} has ${stored?.managers.length} managers and ${stored?.invitations.length} invitations.`;
    }
    const conversations = stack.collection('messaging', 'conversations').find({ productionId: posting.id });
    for await (const { _id, participants } of conversations) {
      if (participants.length !== managers + 1) yield `The conversation ${_id} has ${participants.length} people.`;
    }
  }
}
