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
  return (await fromMailpit<{ messages: ReceivedMail[] }>(stack, `messages?limit=${2 ** 31 - 1}`)).messages;
}

export async function latestMailTo(stack: Stack, email: string): Promise<ReceivedMail | undefined> {
  const query = new URLSearchParams({ query: `to:${email}` });
  return (await fromMailpit<{ messages: ReceivedMail[] }>(stack, `search?${query}`)).messages[0];
}

export async function textOf(stack: Stack, { ID }: ReceivedMail): Promise<string> {
  return (await fromMailpit<{ Text: string }>(stack, `message/${ID}`)).Text;
}
