import type { Kit } from '@filmhold/service-kit/service';
import type { Collection } from 'mongodb';
import type { StoredConversation } from './model/conversation.ts';
import type { StoredManagers } from './model/managers.ts';
import type { StoredMessage } from './model/message.ts';
import type { StoredPerson, StoredSuspension } from './model/person.ts';

export interface Deps extends Kit {
  conversations: Collection<StoredConversation>;
  messages: Collection<StoredMessage>;
  people: Collection<StoredPerson>;
  suspensions: Collection<StoredSuspension>;
  productionManagers: Collection<StoredManagers>;
}

export function createDeps(kit: Kit): Deps {
  const { db } = kit;
  return {
    ...kit,
    conversations: db.collection('conversations'),
    messages: db.collection('messages'),
    people: db.collection('people'),
    suspensions: db.collection('suspensions'),
    productionManagers: db.collection('teams'),
  };
}
