import type { Message } from '@filmhold/contracts/messaging/calls/conversations';

export interface StoredMessage {
  _id: string;
  conversationId: string;
  /** 1, 2, 3… within the conversation. Replicas' clocks may disagree, so time does not decide the order. */
  sequence: number;
  senderId: string;
  content: string;
  /** The applicant's name, where a first message holds it. It is found by this even after the name is corrected. */
  greetedName?: string;
  sentAt: Date;
}

export function messageReply({ _id, senderId, content, sentAt }: StoredMessage): Message {
  return { _id, senderId, content, timestamp: sentAt.toISOString() };
}
