import * as pages from '@filmhold/contracts/production/pages';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { queueForEach } from '../store/queue-mail.ts';

export const mailRelocation: EventHandler<Deps, 'production.relocated'> = (deps, { type, data }, transaction) => {
  const { productionTitle, formerPlace, place, managerIds, userIds } = data;
  return queueForEach(deps, transaction, userIds, {
    kind: type,
    dependsOn: managerIds.slice(0, 1),
    letter: {
      subject: `Nyt sted for ${productionTitle}`,
      heading: 'Produktionen flytter',
      body: [
        `Du er på holdet til „${productionTitle}“, som har fået et nyt sted.`,
        `Nu: ${place}\nFør: ${formerPlace}`,
        'Skriv til produktionen, hvis det ændrer noget for dig.',
      ],
      button: { label: 'Se dine job', path: pages.jobs },
    },
  });
};
