import type { Kit } from '@filmhold/service-kit/service';
import type { Collection } from 'mongodb';
import type { Recipient } from './accounts/recipient.ts';
import type { Subscription } from './choices/subscription.ts';
import type { Gathering, NoticedProduction } from './hiring/gathering.ts';
import type { LoggedMail, Outcome } from './sending/mail.ts';
import { addMailMetrics } from './sending/mail-metrics.ts';
import { openSmtp, type Smtp } from './sending/smtp.ts';
import type { mailSettings } from './settings.ts';
import type { Standing } from './standing.ts';

export interface Deps extends Kit<typeof mailSettings> {
  recipients: Collection<Recipient>;
  subscriptions: Collection<Subscription>;
  standings: Collection<Standing>;
  gatherings: Collection<Gathering>;
  noticedProductions: Collection<NoticedProduction>;
  sendLog: Collection<LoggedMail>;
  smtp: Smtp;
  countAttempt: (outcome: Outcome) => void;
}

export function createDeps(kit: Kit<typeof mailSettings>): Deps {
  const sendLog = kit.db.collection<LoggedMail>('send_log');
  return {
    ...kit,
    recipients: kit.db.collection('recipients'),
    subscriptions: kit.db.collection('subscriptions'),
    standings: kit.db.collection('standings'),
    gatherings: kit.db.collection('gatherings'),
    noticedProductions: kit.db.collection('noticed_productions'),
    sendLog,
    smtp: openSmtp(kit.settings),
    countAttempt: addMailMetrics(kit, sendLog),
  };
}
