import { discardDraft, readDraft, saveDraft } from '@filmhold/web-kit/drafts.ts';

export interface MessageDraft {
  text: string;
  /** The text was meant as a first message, but the conversation already existed, so it was not sent. */
  wasOpening?: boolean;
}

const keyOf = (conversationId: string): string => `message:${conversationId}`;

export function readMessageDraft(conversationId: string): MessageDraft {
  return readDraft<MessageDraft>(keyOf(conversationId)) ?? { text: '' };
}

export function saveMessageDraft(conversationId: string, draft: MessageDraft): void {
  if (draft.text) saveDraft(keyOf(conversationId), draft);
  else discardDraft(keyOf(conversationId));
}
