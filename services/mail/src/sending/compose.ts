import { unseal } from '@filmhold/service-kit/sealing';
import type { SendMailOptions } from 'nodemailer';
import type { Deps } from '../deps.ts';
import { asHtml } from '../layout/as-html.ts';
import { asText } from '../layout/as-text.ts';
import type { Link } from '../layout/letter.ts';
import { allSealKeys } from './inherited-keys.ts';
import type { QueuedMail } from './mail.ts';

async function urlOf(deps: Deps, { path, query = {} }: Link): Promise<string> {
  const url = new URL(path, deps.settings.PUBLIC_URL);
  for (const [name, value] of Object.entries(query)) {
    if (!value) continue;
    url.searchParams.set(name, typeof value === 'string' ? value : await unseal(value.sealed, await allSealKeys(deps)));
  }
  return url.href;
}

/** The same mail always gets the same Message-ID and date, so that an inbox can tell a repeat. */
export async function compose(
  deps: Deps,
  { _id, queuedAt, to, replyTo, letter }: Pick<QueuedMail, '_id' | 'queuedAt' | 'to' | 'replyTo' | 'letter'>,
): Promise<SendMailOptions> {
  const { settings } = deps;
  const button = letter.button && { label: letter.button.label, url: await urlOf(deps, letter.button) };
  return {
    messageId: `<${_id}@${new URL(settings.PUBLIC_URL).hostname}>`,
    date: queuedAt,
    to: { name: '', address: to },
    replyTo,
    subject: letter.subject,
    headers: { 'Auto-Submitted': 'auto-generated' },
    text: asText({ ...letter, button }, settings.PUBLIC_URL),
    html: asHtml({ ...letter, button }, settings.PUBLIC_URL),
  };
}
