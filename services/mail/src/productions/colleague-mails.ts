import { dayOf, formatDay } from '@filmhold/contracts/common/days';
import * as pages from '@filmhold/contracts/production/pages';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { colleagueStateId } from '../model/last-known-state.ts';
import { invitationKey } from '../model/withdrawn-invitation.ts';
import { recordState, stateExpiry } from '../store/last-known-states.ts';
import { queueMail } from '../store/queue-mail.ts';
import { voidMails } from '../store/void-mails.ts';

export const mailInvitation: EventHandler<Deps, 'production.colleague-invited'> = (
  deps,
  { type, occurredAt, data: { productionId, productionTitle, owner, email, expiresAt } },
  transaction,
) =>
  queueMail(deps, transaction, {
    kind: type,
    to: email,
    authorId: owner.userId,
    invitation: { key: invitationKey({ productionId, email }), invitedAt: new Date(occurredAt) },
    dependsOn: [owner.userId],
    letter: {
      subject: `Vil du være med til at finde holdet til ${productionTitle}?`,
      heading: 'Du er inviteret',
      body: [
        `${owner.name} vil gerne dele „${productionTitle}“ med dig på Filmhold. Så kan du læse ansøgninger, skrive til ansøgerne og hyre.`,
        'Log ind med denne email for at sige ja. Har du ingen profil, kan du oprette en undervejs.',
      ],
      button: { label: 'Se invitationen', path: pages.invitation(productionId) },
      footnote: `Invitationen udløber den ${formatDay(dayOf(new Date(expiresAt)))}. Kender du ikke afsenderen, kan du se bort fra den.`,
    },
  });

export const recordWithdrawnInvitation: EventHandler<Deps, 'production.invitation-withdrawn'> = (
  deps,
  { data, occurredAt },
  transaction,
) => voidMails(deps, transaction, invitationKey(data), occurredAt);

export const recordManagers: EventHandler<Deps, 'production.managers-changed'> = async (deps, event, transaction) => {
  const { productionId, managers, removedIds = [] } = event.data;
  for (const userId of [...managers.slice(1).map((colleague) => colleague.userId), ...removedIds]) {
    await recordState(deps, transaction, event, {
      _id: colleagueStateId(productionId, userId),
      userId,
      state: removedIds.includes(userId) ? 'removed' : 'joined',
      expiresAt: stateExpiry(deps),
    });
  }
};
