import type { MailContent } from '../model/mail-content.ts';

export type ResolvedContent = MailContent<{ url: string }> & { unsubscribeUrl?: string };

export const UNSUBSCRIBE = 'Afmeld denne slags mails';

export const TAGLINE = 'Her finder dansk film sit hold';
