import { formatDay } from '@filmhold/contracts/days';
import type { EventData } from '@filmhold/contracts/events';
import { pages } from '@filmhold/contracts/pages';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { Card, MailContent } from '../model/mail-content.ts';
import { queueMail } from '../store/queue-mail.ts';

type Matches = EventData<'alert.matched'>;
type Match = Matches['productions'][number];

function cardFor({ productionId, title, location, deadline, positions }: Match): Card {
  const whereAndWhen = deadline ? `${location} · Søg senest ${formatDay(deadline)}` : location;
  const facts = [whereAndWhen, ...positions.map(({ label, pay }) => `${label}: ${pay}`)];
  return { title, path: pages.production(productionId), facts };
}

function template(first: Match, { frequency, productions, more, alerts = [] }: Matches): MailContent {
  const total = productions.length + more;
  const found = total === 1 ? 'et nyt opslag' : `${total} nye opslag`;
  const searches = new Intl.ListFormat('da').format(alerts.map(({ search }) => `»${search}«`));
  return {
    subject: total === 1 ? `Nyt opslag: ${first.title}` : `${found}, blandt andet ${first.title}`,
    heading: frequency === 'daily' ? 'Dagens opslag til dig' : 'Et hold søger en som dig',
    body: [
      `${alerts.length > 1 ? 'Dine jobagenter' : 'Din jobagent'}${searches && ` ${searches}`} har fundet ${found}.`,
      ...productions.map(cardFor),
      ...(more > 0 ? [`Der er ${more} mere på Filmhold.`] : []),
    ],
    button:
      total === 1
        ? { label: 'Se opslaget', path: pages.production(first.productionId) }
        : { label: 'Se alle opslag', path: pages.productions },
  };
}

export const mailJobAlert: EventHandler<Deps, 'alert.matched'> = async (deps, { type, data }, transaction) => {
  const [first] = data.productions;
  if (!first) return;
  await queueMail(deps, transaction, {
    kind: type,
    userId: data.userId,
    choice: 'jobAlerts',
    alertIds: data.alerts?.map(({ alertId }) => alertId),
    bulk: true,
    letter: template(first, data),
  });
};
