import type { Kit } from '@filmhold/service-kit/service';
import type { Collection } from 'mongodb';
import type { StoredConversation } from './conversations/conversation.ts';
import type { StoredTeam } from './managers/team.ts';
import type { StoredMessage } from './messages/message.ts';
import type { StoredPerson } from './people/person.ts';

export interface Deps extends Kit {
  conversations: Collection<StoredConversation>;
  messages: Collection<StoredMessage>;
  people: Collection<StoredPerson>;
  teams: Collection<StoredTeam>;
}

export function createDeps(kit: Kit): Deps {
  const { db } = kit;
  return {
    ...kit,
    conversations: db.collection('conversations'),
    messages: db.collection('messages'),
    people: db.collection('people'),
    teams: db.collection('teams'),
  };
}
