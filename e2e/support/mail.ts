import { expect } from '@playwright/test';
import { stack } from './stack.ts';

export interface Mail {
  ID: string;
  Subject: string;
  Text: string;
  HTML: string;
  ReplyTo: { Address: string }[];
}

const fromMailpit = async (path: string) => (await fetch(new URL(path, stack().mailUrl))).json();

/** The mails that match a Mailpit search, newest first. */
export async function searchMail(query: string): Promise<Mail[]> {
  const { messages } = await fromMailpit(`/api/v1/search?query=${encodeURIComponent(query)}`);
  return Promise.all(messages.map(({ ID }: Mail) => fromMailpit(`/api/v1/message/${ID}`)));
}

export const inbox = (address: string) => searchMail(`to:"${address}"`);

/** Waits for a mail to the address that holds the text, and gives the newest. */
export async function mailWith(address: string, text: string) {
  const find = async () =>
    (await inbox(address)).find(({ Subject, Text }) => `${Subject} ${Text}`.replace(/\s+/g, ' ').includes(text));
  await expect.poll(find, { message: `a mail to ${address} that holds "${text}"`, intervals: [100] }).toBeDefined();
  return (await find())!;
}

/** Waits for a mailed link to the path. */
export async function mailedLink(address: string, path: string) {
  const { Text } = await mailWith(address, path);
  return new URL(Text.match(/https?:\/\/[^\s<>\]]+/g)!.find((link) => link.includes(path))!);
}
