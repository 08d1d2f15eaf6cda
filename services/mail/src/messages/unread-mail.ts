import * as pages from '@filmhold/contracts/messaging/pages';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { queueMail } from '../store/queue-mail.ts';

export const mailUnreadMessage: EventHandler<Deps, 'conversation.left-unread'> = (
  deps,
  { type, data: { conversationId, userId, sender, productionTitle } },
  transaction,
) =>
  queueMail(deps, transaction, {
    kind: type,
    userId,
    choice: 'unreadMessages',
    authorId: sender.userId,
    dependsOn: [sender.userId],
    letter: {
      subject: `Ny besked fra ${sender.name} om ${productionTitle}`,
      heading: 'Der ligger en besked til dig',
      body: [`${sender.name} har skrevet til dig om „${productionTitle}“.`],
      button: { label: 'Læs og svar', path: pages.conversation(conversationId) },
      footnote: 'Vi skriver ikke om denne samtale igen, før du har læst den.',
    },
  });
