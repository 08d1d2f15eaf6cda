import type { Kit } from '@filmhold/service-kit/service';
import type { Collection } from 'mongodb';
import type { StoredConversation } from './conversations/conversation.ts';
import type { StoredMessage } from './messages/message.ts';

export interface Deps extends Kit {
  conversations: Collection<StoredConversation>;
  messages: Collection<StoredMessage>;
}

export function createDeps(kit: Kit): Deps {
  return { ...kit, conversations: kit.db.collection('conversations'), messages: kit.db.collection('messages') };
}
