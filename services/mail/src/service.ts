import { defineService } from '@filmhold/service-kit/service';
import { SECOND } from '@filmhold/service-kit/time';
import {
  mailEmailChanged,
  mailPasswordChanged,
  mailRenamed,
  mailResetLink,
  mailSecondFactorChanged,
  mailVerificationLink,
} from './accounts/account-mails.ts';
import { upsertRecipient } from './accounts/upsert-recipient.ts';
import { mailJobAlert } from './alerts/job-alert-mail.ts';
import { mailAbsence } from './booking/absence-mail.ts';
import { mailOfferAnswer, mailOfferDiscussed } from './booking/answer-mails.ts';
import { mailNotice } from './booking/notice-mail.ts';
import { mailOffer, mailOfferEnded } from './booking/offer-mails.ts';
import { mailRelocation } from './booking/relocation-mail.ts';
import { mailProposal, mailSettledTerms } from './booking/terms-mails.ts';
import { changeChoices, resubscribeToAlerts, showChoices } from './choices/mail-choices.ts';
import { askBeforeUnsubscribing, resumeGuestMails, unsubscribe } from './choices/unsubscribe.ts';
import { sendContactMessage } from './contact/send-contact-message.ts';
import { contract } from './contract.ts';
import { createDeps } from './deps.ts';
import { mailGuestErased, mailGuests } from './guests/guest-mails.ts';
import { dropGuestMails } from './guests/queue-for-guest.ts';
import { batchApplication, sendDueBatches } from './hiring/batch-applications.ts';
import { mailDecision } from './hiring/decision-mails.ts';
import { mailWithdrawal } from './hiring/withdrawal-mail.ts';
import { recordBlocks } from './messages/record-blocks.ts';
import { mailUnreadMessage } from './messages/unread-mail.ts';
import { migrations } from './migrations.ts';
import { UNSENT } from './model/mail.ts';
import { mailBackupOverdue } from './moderation/backup-mail.ts';
import { mailProfileRemoval, mailProfileReportDecision, mailProfileReported } from './moderation/profile-mails.ts';
import { mailRemoval, mailReportDecision, mailReportReceived } from './moderation/report-mails.ts';
import { mailSuspension } from './moderation/suspension-mail.ts';
import { eraseUser } from './privacy/erase-user.ts';
import { personalData } from './privacy/personal-data.ts';
import { mailInvitation, recordManagers, recordWithdrawnInvitation } from './productions/colleague-mails.ts';
import { mailAnswersOverdue, mailLapsed, mailStillOpen } from './productions/reminder-mails.ts';
import { releaseWaitingMails } from './sending/addressee.ts';
import { mailChecks } from './sending/checks.ts';
import { inheritPrivateKey, savePrivateKeys } from './sending/inherited-keys.ts';
import { resendRefusedMails, sendDueMails } from './sending/send-due-mails.ts';
import { sendTestMail } from './sending/send-test-mail.ts';
import { mailSettings } from './settings.ts';
import { SEND_TIMER } from './store/queue-mail.ts';

export const mailService = defineService({
  contract,
  settings: mailSettings,
  migrations,
  createDeps,
  routes: {
    'POST /api/contact': sendContactMessage,
    'GET /api/mail-choices': showChoices,
    'PUT /api/mail-choices': changeChoices,
    'POST /api/unsubscribe/:token': unsubscribe,
    'DELETE /api/unsubscribe/:token': resumeGuestMails,
    'GET /api/unsubscribe/:token': askBeforeUnsubscribing,
    'POST /api/unsubscribe/booking/:token': unsubscribe,
    'GET /api/unsubscribe/booking/:token': askBeforeUnsubscribing,
  },
  internalRoutes: { 'mail/personal-data': personalData },
  events: {
    'user.registered': upsertRecipient,
    'user.verified': upsertRecipient,
    'user.updated': upsertRecipient,
    'user.verification-requested': mailVerificationLink,
    'user.password-reset-requested': mailResetLink,
    'user.password-changed': mailPasswordChanged,
    'user.second-factor-changed': mailSecondFactorChanged,
    'user.renamed': mailRenamed,
    'user.email-changed': mailEmailChanged,
    'user.suspension-changed': mailSuspension,
    'user.deleted': eraseUser,
    'application.submitted': batchApplication,
    'application.decided': mailDecision,
    'application.withdrawn': mailWithdrawal,
    'offer.made': mailOffer,
    'offer.ended': mailOfferEnded,
    'offer.answered': mailOfferAnswer,
    'offer.discussed': mailOfferDiscussed,
    'production.relocated': mailRelocation,
    'terms.proposed': mailProposal,
    'terms.settled': mailSettledTerms,
    'notice.posted': mailNotice,
    'absence.changed': mailAbsence,
    'guests.changed': mailGuests,
    'guest.link-ended': dropGuestMails,
    'guest.erased': mailGuestErased,
    'production.colleague-invited': mailInvitation,
    'production.invitation-withdrawn': recordWithdrawnInvitation,
    'production.managers-changed': recordManagers,
    'production.answers-overdue': mailAnswersOverdue,
    'production.confirmation-requested': mailStillOpen,
    'production.lapsed': mailLapsed,
    'production.removed': mailRemoval,
    'alert.created': resubscribeToAlerts,
    'alert.matched': mailJobAlert,
    'conversation.left-unread': mailUnreadMessage,
    'blocks.changed': recordBlocks,
    'profile.reported': mailProfileReported,
    'profile.report-decided': mailProfileReportDecision,
    'profile.removed': mailProfileRemoval,
    'report.submitted': mailReportReceived,
    'report.decided': mailReportDecision,
    'backup.overdue': mailBackupOverdue,
  },
  timers: {
    'send-gathered-applications': { everyMs: 10 * SECOND, run: sendDueBatches },
    'release-waiting-mails': { everyMs: SECOND, run: releaseWaitingMails },
    [SEND_TIMER]: { everyMs: SECOND, run: sendDueMails },
  },
  commands: {
    'send-test-mail': { usage: '<address>', run: sendTestMail },
    'resend-refused': { usage: '', run: resendRefusedMails },
  },
  checks: mailChecks,
  backup: {
    // Recipients are copies of auth's accounts, so a restore may overwrite them: auth decides if the site is empty.
    replaceable: () => ({ recipients: {}, send_log: { status: { $nin: UNSENT.status.$in } }, inherited_keys: {} }),
    attachments: { save: savePrivateKeys, load: inheritPrivateKey },
  },
});
