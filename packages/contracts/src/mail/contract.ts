import type { Contract } from '../common/contract.ts';
import { contactCalls } from './calls/contact.ts';
import { mailChoiceCalls } from './calls/mail-choices.ts';
import { alertStoppedEvent } from './events/alert-stopped.ts';
import { noticeMailsChosenEvent } from './events/notice-mails-chosen.ts';
import { mailForAuth } from './internal-calls/for-auth.ts';

export const mailContract = {
  name: 'mail',
  calls: { ...contactCalls, ...mailChoiceCalls },
  internalCalls: mailForAuth,
  events: { ...alertStoppedEvent, ...noticeMailsChosenEvent },
} as const satisfies Contract;
