import { onOneLine } from '@filmhold/contracts/common/line-breaks';
import { decryptInMail } from '@filmhold/service-kit/mail-encryption';
import type { SendMailOptions } from 'nodemailer';
import type { Deps } from '../deps.ts';
import { asHtml } from '../layout/as-html.ts';
import { asText } from '../layout/as-text.ts';
import type { Link } from '../model/mail-content.ts';
import type { QueuedMail } from '../model/mail.ts';
import type { Addressee } from './addressee.ts';
import { allPrivateKeys } from './inherited-keys.ts';

const CALENDAR = { filename: 'optagelser.ics', contentType: 'text/calendar; charset=utf-8' };

async function urlOf(deps: Deps, { path, query = {} }: Link): Promise<string> {
  const url = new URL(path, deps.settings.PUBLIC_URL);
  for (const [name, value] of Object.entries(query)) {
    if (!value) continue;
    url.searchParams.set(
      name,
      typeof value === 'string' ? value : await decryptInMail(value.sealed, await allPrivateKeys(deps)),
    );
  }
  return url.href;
}

/** RFC 8058. The header is not folded, because some mail clients read the line break as part of the URL. */
function oneClickHeaders(siteUrl: string, path: string): Record<string, string | { prepared: true; value: string }> {
  return {
    'List-Unsubscribe': { prepared: true, value: `<${new URL(path, siteUrl).href}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
}

/** The same mail always gets the same Message-ID and date, so that an inbox can tell a repeat. */
export async function compose(
  deps: Deps,
  { _id, queuedAt, replyTo, letter }: Pick<QueuedMail, '_id' | 'queuedAt' | 'replyTo' | 'letter'>,
  { to, unsubscribe }: Addressee,
): Promise<SendMailOptions> {
  const { settings } = deps;
  const button = letter.button && { label: letter.button.label, url: await urlOf(deps, letter.button) };
  const unsubscribeUrl = unsubscribe && new URL(unsubscribe.page, settings.PUBLIC_URL).href;
  const resolved = { ...letter, subject: onOneLine(letter.subject), button, unsubscribeUrl };
  return {
    messageId: `<${_id}@${new URL(settings.PUBLIC_URL).hostname}>`,
    date: queuedAt,
    to: { name: '', address: to },
    replyTo,
    subject: resolved.subject,
    headers: {
      'Auto-Submitted': 'auto-generated',
      ...(unsubscribe && oneClickHeaders(settings.PUBLIC_URL, unsubscribe.call)),
    },
    attachments: letter.calendar ? [{ ...CALENDAR, content: letter.calendar }] : [],
    text: asText(resolved, settings.PUBLIC_URL),
    html: asHtml(resolved, settings.PUBLIC_URL),
  };
}
