import { isIPv4 } from 'node:net';
import type { Kit } from '@filmhold/service-kit/service';
import { MINUTE, SECOND } from '@filmhold/service-kit/time';
import { createTransport, type SendMailOptions, type Transporter } from 'nodemailer';
import { mailSettings } from './settings.ts';

export type Smtp = (message: SendMailOptions) => Promise<unknown>;

type Settings = Kit<typeof mailSettings>['settings'];

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** RFC 5321 asks for a domain name, or an address in brackets. */
function greetingName(publicUrl: string): string {
  const { hostname } = new URL(publicUrl);
  return isIPv4(hostname) ? `[${hostname}]` : hostname.replace('[', '[IPv6:');
}

function openTransport(settings: Settings): Transporter {
  const { password, hostname } = new URL(settings.SMTP_URL);
  return createTransport(
    {
      url: settings.SMTP_URL,
      name: greetingName(settings.PUBLIC_URL),
      requireTLS: password !== '' && !LOOPBACK.test(hostname) && !settings.SMTP_ALLOW_CLEARTEXT_LOGIN,
      dnsTimeout: 4 * SECOND,
      connectionTimeout: 4 * SECOND,
      greetingTimeout: 6 * SECOND,
      // RFC 5321's wait for the reply to a body. A server that is given up on sooner has often taken the mail.
      socketTimeout: 10 * MINUTE,
      disableFileAccess: true,
      disableUrlAccess: true,
    },
    { from: settings.MAIL_FROM, disableFileAccess: true, disableUrlAccess: true },
  );
}

export function openSmtp(settings: Settings): Smtp {
  const transport = openTransport(settings);
  return (message) => transport.sendMail(message);
}

/** Connects and logs in, and sends nothing. */
export async function verifySmtp(settings: Settings): Promise<void> {
  await openTransport(settings).verify();
}
