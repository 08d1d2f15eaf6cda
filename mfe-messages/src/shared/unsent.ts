import { discardDraft, readDraft, saveDraft } from '@filmhold/web-kit/drafts.ts';

export interface Unsent {
  text: string;
  /** Written to start a conversation that turned out to exist. */
  wasOpening?: boolean;
}

const keyOf = (conversationId: string): string => `message:${conversationId}`;

export function readUnsent(conversationId: string): Unsent {
  return readDraft<Unsent>(keyOf(conversationId)) ?? { text: '' };
}

export function keepUnsent(conversationId: string, unsent: Unsent): void {
  if (unsent.text) saveDraft(keyOf(conversationId), unsent);
  else discardDraft(keyOf(conversationId));
}
