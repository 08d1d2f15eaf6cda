import { formatDay } from '@filmhold/contracts/common/days';
import { describeDays, runsOf } from '@filmhold/contracts/production/day-lists';
import * as pages from '@filmhold/contracts/production/pages';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { quoteOf } from '../model/wording.ts';
import { queueForEach } from '../store/queue-mail.ts';

export const mailNotice: EventHandler<Deps, 'notice.posted'> = (deps, { type, data }, transaction) => {
  const { productionId, productionTitle, managerIds, author, text, fileName, days, writtenOn, userIds } = data;
  // A subject has room for one run of days.
  const when = days && runsOf(days).length === 1 ? `, ${describeDays(days)}` : '';
  return queueForEach(deps, transaction, userIds, {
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
      button: { label: 'Åbn og bekræft', path: pages.crew(productionId) },
      footnote: 'Produktionen kan først se, at du har læst beskeden, når du har bekræftet den på siden.',
    },
  });
};
