import { defineService } from '@filmhold/service-kit/service';
import { SECOND } from '@filmhold/service-kit/time';
import { mailPasswordChanged } from './accounts/password-changed-mail.ts';
import { rememberRecipient } from './accounts/recipient.ts';
import { mailResetLink } from './accounts/reset-mail.ts';
import { mailVerificationLink } from './accounts/verification-mail.ts';
import { sendContactMessage } from './contact/send-contact-message.ts';
import { createDeps } from './deps.ts';
import { migrations } from './migrations.ts';
import { inheritSealKey, saveSealKeys } from './sending/inherited-keys.ts';
import { SEND_TIMER } from './sending/queue-mail.ts';
import { sendDueMails } from './sending/send-due-mails.ts';
import { sendTestMail } from './sending/send-test-mail.ts';
import { mailSettings } from './settings.ts';

export const mailService = defineService({
  name: 'mail',
  settings: mailSettings,
  asks: [],
  migrations,
  createDeps,
  routes: { 'POST /api/contact': sendContactMessage },
  answers: {},
  events: {
    'user.registered': rememberRecipient,
    'user.verified': rememberRecipient,
    'user.updated': rememberRecipient,
    'user.verification-requested': mailVerificationLink,
    'user.password-reset-requested': mailResetLink,
    'user.password-changed': mailPasswordChanged,
  },
  timers: { [SEND_TIMER]: { everyMs: SECOND, run: sendDueMails } },
  commands: { 'send-test-mail': { usage: '<address>', run: sendTestMail } },
  backup: {
    // Recipients are copies, so it is for auth to say whether the site has accounts.
    replaceable: () => ({ recipients: {}, send_log: { status: { $ne: 'queued' } }, inherited_keys: {} }),
    attachments: { save: saveSealKeys, load: inheritSealKey },
  },
});
