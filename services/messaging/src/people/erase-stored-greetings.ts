import type { Deps } from '../deps.ts';
import { eraseGreetedName } from '../store/erase-greeted-name.ts';

/** Release 0.1.0 leaves an erased applicant's name in the greeting. Only an erasure takes an applicant out. */
export async function eraseStoredGreetings(deps: Deps): Promise<void> {
  const conversationIds = await deps.conversations.distinct('_id', {
    greetingErased: { $exists: false },
    $expr: { $not: { $in: ['$applicantId', '$participants.userId'] } },
  });
  for (const id of conversationIds) await deps.transact(({ session }) => eraseGreetedName(deps, session, id));
}
