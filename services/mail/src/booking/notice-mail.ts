import { formatDay } from '@filmhold/contracts/common/days';
import { describeDays, runsOf } from '@filmhold/contracts/production/day-lists';
import * as pages from '@filmhold/contracts/production/pages';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { pageOf, queueForGuest } from '../guests/queue-for-guest.ts';
import type { Mail } from '../model/mail.ts';
import { quoteOf } from '../model/wording.ts';
import { queueForEach } from '../store/queue-mail.ts';

const OPEN = 'Åbn og bekræft';

export const mailNotice: EventHandler<Deps, 'notice.posted'> = async (
  deps,
  { type, data, occurredAt },
  transaction,
) => {
  const {
    productionId,
    productionTitle,
    managerIds,
    author,
    text,
    fileName,
    days,
    writtenOn,
    userIds,
    guests = [],
  } = data;
  // A subject has room for one run of days.
  const when = days && runsOf(days).length === 1 ? `, ${describeDays(days)}` : '';
  const mail: Mail = {
    kind: type,
    choice: 'crewNotices',
    authorId: author.userId,
    coAuthorIds: managerIds,
    dependsOn: [author.userId, ...managerIds.slice(0, 1)],
    letter: {
      subject: `Besked til holdet på ${productionTitle}${when}`,
      heading: 'Til holdet',
      body: [
        ...(days ? [`Beskeden gælder ${describeDays(days)}.`] : []),
        ...(writtenOn ? [`Beskeden blev skrevet ${formatDay(writtenOn)}, men du får den først nu.`] : []),
        ...quoteOf(author.name, text),
        ...(fileName ? [`Der hører en fil til, som du henter på Filmhold: ${fileName}`] : []),
      ],
      button: { label: OPEN, path: pages.crew(productionId) },
      footnote: 'Produktionen kan først se, at du har læst beskeden, når du har bekræftet den på siden.',
    },
  };
  await queueForEach(deps, transaction, userIds, mail);
  for (const guest of guests) {
    const letter = { ...mail.letter, button: { label: OPEN, ...pageOf(guest) } };
    await queueForGuest(deps, transaction, { guest, occurredAt }, { ...mail, letter });
  }
};
