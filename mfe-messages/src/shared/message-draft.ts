import { readDraft, saveDraft } from '@filmhold/web-kit/drafts.ts';

export interface MessageDraft {
  text: string;
  /** The text was meant as a first message, but the conversation already existed, so it was not sent. */
  wasOpening?: boolean;
  /** It was sent while the browser was offline, and waits for a connection. */
  isQueued?: boolean;
}

export const draftKeyOf = (conversationId: string): string => `message:${conversationId}`;

/** Puts a first message that was not sent in the conversation's compose box, after what is there. */
export function keepOpening(conversationId: string, opening: string): void {
  const key = draftKeyOf(conversationId);
  const text = [readDraft<MessageDraft>(key)?.text, opening].filter(Boolean).join('\n\n');
  saveDraft(key, { text, wasOpening: true } satisfies MessageDraft);
}
