import { SECOND } from '@filmhold/service-kit/time';
import { createTransport, type SendMailOptions } from 'nodemailer';
import type { Failure } from './model/mail.ts';

export interface Fault {
  failure: Failure;
  /** Only codes, because a server's error text often quotes the address. */
  summary: string;
}

export type Smtp = (message: SendMailOptions) => Promise<unknown>;

const AUTHENTICATION_REQUIRED = 530;

export function openSmtp({ SMTP_URL, MAIL_FROM }: { SMTP_URL: string; MAIL_FROM: string }): Smtp {
  const transport = createTransport(
    {
      url: SMTP_URL,
      dnsTimeout: 4 * SECOND,
      connectionTimeout: 4 * SECOND,
      greetingTimeout: 6 * SECOND,
      socketTimeout: 10 * SECOND,
      disableFileAccess: true,
      disableUrlAccess: true,
    },
    { from: MAIL_FROM, disableFileAccess: true, disableUrlAccess: true },
  );
  return (message) => transport.sendMail(message);
}

/** A 5xx to the login or the sender is a fault in the settings, so the mail waits for them to be put right. */
export function smtpFault(error: unknown): Fault {
  const { code, command, responseCode } = error as { code?: string; command?: string; responseCode?: number };
  const summary = [code, command, responseCode].filter(Boolean).join(' ');
  if (!responseCode) return { failure: code === 'EENVELOPE' ? 'rejected' : 'unreachable', summary };
  const isAboutThisMail = (command === 'RCPT TO' || command === 'DATA') && responseCode !== AUTHENTICATION_REQUIRED;
  if (!isAboutThisMail) return { failure: 'unreachable', summary };
  return { failure: responseCode >= 500 ? 'rejected' : 'deferred', summary };
}
