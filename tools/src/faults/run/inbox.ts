import type { Stack } from './stack.ts';

export interface ReceivedMail {
  ID: string;
  MessageID: string;
  Subject: string;
  Created: string;
  To: { Address: string }[];
}

async function fromMailpit<Reply>({ mailUrl }: Stack, path: string): Promise<Reply> {
  return (await fetch(`${mailUrl}/api/v1/${path}`)).json();
}

export async function allMail(stack: Stack): Promise<ReceivedMail[]> {
  return (await fromMailpit<{ messages: ReceivedMail[] }>(stack, 'messages?limit=5000')).messages;
}

export async function textOf(stack: Stack, { ID }: ReceivedMail): Promise<string> {
  return (await fromMailpit<{ Text: string }>(stack, `message/${ID}`)).Text;
}
