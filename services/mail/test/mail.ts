import { newId } from '@filmhold/service-kit/database/connect';
import { encryptForMail } from '@filmhold/service-kit/mail-encryption';
import { eventually } from '@filmhold/service-kit/testing/eventually';
import { newKeys } from '@filmhold/service-kit/testing/keys';
import { startTestService } from '@filmhold/service-kit/testing/test-service';
import { expect } from 'vitest';
import { mailService } from '../src/service.ts';

interface ReceivedMail {
  ID: string;
  MessageID: string;
  Subject: string;
  Text: string;
  HTML: string;
  From: { Name: string; Address: string };
  ReplyTo: { Name: string; Address: string }[];
  Bcc: unknown[];
  ListUnsubscribe: { Links: string[] | null; HeaderPost: string };
  Attachments: { PartID: string; FileName: string; ContentType: string }[];
}

const mailKeys = newKeys();

export const newAddress = (prefix = 'test') => `${prefix}-${newId()}@example.org`;

export function startMail(settings: Record<string, string> = {}) {
  return startTestService(mailService, {
    reuseDatabase: true,
    // Mail is sent and tried again by the clock, and the tests wait for it to arrive.
    ticking: true,
    settings: {
      MAIL_FROM: 'Filmhold <noreply@example.org>',
      CONTACT_EMAIL: newAddress('kontakt'),
      SEAL_PRIVATE_KEY: mailKeys.privatePem,
      ...settings,
    },
  });
}

export function newAccount(email = newAddress()) {
  return { userId: newId(), email, fname: 'Åse', lname: 'Prøve', admin: false };
}

export async function newLink(token: string, account = newAccount(), key = mailKeys.publicKey) {
  return { ...account, sealedToken: await encryptForMail(token, key), expiresAt: new Date().toISOString() };
}

const fromMailpit = async (path: string) => (await fetch(new URL(path, process.env.MAILPIT_URL))).json();

export async function searchMail(query: string): Promise<ReceivedMail[]> {
  const { messages } = await fromMailpit(`/api/v1/search?query=${encodeURIComponent(query)}`);
  return Promise.all(messages.map(({ ID }: { ID: string }) => fromMailpit(`/api/v1/message/${ID}`)));
}

export function onlyMail(query: string): Promise<ReceivedMail> {
  return eventually(async () => {
    const found = await searchMail(query);
    expect(found).toHaveLength(1);
    return found[0]!;
  });
}

export const onlyMailTo = (address: string) => onlyMail(`to:"${address}"`);
export const linkIn = ({ Text }: ReceivedMail) => new URL(/https:\S+/.exec(Text)![0]);
