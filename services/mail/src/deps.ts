import type { Kit } from '@filmhold/service-kit/service';
import type { Collection } from 'mongodb';
import { addMailMetrics } from './metrics.ts';
import type { ApplicationBatch, FirstApplicationMarker } from './model/application-batch.ts';
import type { BlockList } from './model/block-list.ts';
import type { LastKnownState } from './model/last-known-state.ts';
import type { LoggedMail, Outcome } from './model/mail.ts';
import type { Recipient } from './model/recipient.ts';
import { allUnderWay, type SenderState } from './model/sender-state.ts';
import type { Subscription } from './model/subscription.ts';
import type { WithdrawnInvitation } from './model/withdrawn-invitation.ts';
import type { mailSettings } from './settings.ts';
import { openSmtp, type Smtp } from './smtp.ts';

export interface Deps extends Kit<typeof mailSettings> {
  recipients: Collection<Recipient>;
  subscriptions: Collection<Subscription>;
  lastKnownStates: Collection<LastKnownState>;
  applicationBatches: Collection<ApplicationBatch>;
  firstApplicationMarkers: Collection<FirstApplicationMarker>;
  blockLists: Collection<BlockList>;
  withdrawnInvitations: Collection<WithdrawnInvitation>;
  sendLog: Collection<LoggedMail>;
  smtp: Smtp;
  sender: SenderState;
  countAttempt: (outcome: Outcome) => void;
}

export function createDeps(kit: Kit<typeof mailSettings>): Deps {
  const sendLog = kit.db.collection<LoggedMail>('send_log');
  const sender: SenderState = { sending: { urgent: new Map(), bulk: new Map() } };
  kit.onStop(() => Promise.all(allUnderWay(sender)));
  return {
    ...kit,
    sender,
    recipients: kit.db.collection('recipients'),
    subscriptions: kit.db.collection('subscriptions'),
    lastKnownStates: kit.db.collection('standings'),
    applicationBatches: kit.db.collection('gatherings'),
    firstApplicationMarkers: kit.db.collection('noticed_productions'),
    blockLists: kit.db.collection('block_lists'),
    withdrawnInvitations: kit.db.collection('withdrawn_invitations'),
    sendLog,
    smtp: openSmtp(kit.settings),
    countAttempt: addMailMetrics(kit, sendLog),
  };
}
