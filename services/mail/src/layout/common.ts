import type { MailContent } from '../model/mail-content.ts';

export type ResolvedContent = MailContent<{ url: string }> & { unsubscribeUrl?: string };

export const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;

export const UNSUBSCRIBE = 'Afmeld denne slags mails';

export const TAGLINE = 'Her finder dansk film sit hold';
