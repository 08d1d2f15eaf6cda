import { formatDay } from '@filmhold/contracts/common/days';
import type { EventData } from '@filmhold/contracts/events';
import * as pages from '@filmhold/contracts/production/pages';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { Card, MailContent } from '../model/mail-content.ts';
import { queueMail } from '../store/queue-mail.ts';

type Matches = EventData<'alert.matched'>;
type Match = Matches['productions'][number];

const ROLES_IN_SUBJECT = 2;

/** Those that the alerts ask for, or else all. */
function leadingPositions({ positions }: Match): Match['positions'] {
  const askedFor = positions.filter((position) => position.askedFor);
  return askedFor.length > 0 ? askedFor : positions;
}

function pathOf(match: Match): string {
  const role = leadingPositions(match)[0]?.askedFor;
  return role ? pages.position(match.productionId, role) : pages.production(match.productionId);
}

function cardFor(match: Match): Card {
  const { title, town, location, deadline, positions } = match;
  const leading = leadingPositions(match);
  const others = positions.filter((position) => !leading.includes(position)).map(({ label }) => label);
  const facts = [
    ...leading.map(({ label, days, pay }) => `${label}: ${days ? `${days} · ` : ''}${pay}`),
    [town ? `${town}, ${location}` : location, deadline && `Søg senest ${formatDay(deadline)}`]
      .filter(Boolean)
      .join(' · '),
    ...(others.length > 0 ? [`Søger også: ${others.join(', ')}`] : []),
  ];
  return { title, path: pathOf(match), facts };
}

/** Such as "Klipper til Fyrtårnet". */
function headlineOf(match: Match): string {
  const labels = leadingPositions(match).map(({ label }) => label);
  const roles = labels.slice(0, ROLES_IN_SUBJECT).join(', ') + (labels.length > ROLES_IN_SUBJECT ? ' m.fl.' : '');
  return `${roles} til ${match.title}`;
}

function template(first: Match, { frequency, productions, more, alerts = [] }: Matches): MailContent {
  const total = productions.length + more;
  const found = total === 1 ? 'et nyt opslag' : `${total} nye opslag`;
  const searches = new Intl.ListFormat('da').format(alerts.map(({ search }) => `„${search}“`));
  return {
    subject: total === 1 ? `Nyt opslag: ${headlineOf(first)}` : `${found}, blandt andet ${headlineOf(first)}`,
    heading: frequency === 'daily' ? 'Dagens opslag til dig' : 'Et hold søger en som dig',
    body: [
      `${alerts.length > 1 ? 'Dine jobagenter' : 'Din jobagent'}${searches && ` ${searches}`} har fundet ${found}.`,
      ...productions.map(cardFor),
      ...(more > 0 ? [`Der er ${more} mere på Filmhold.`] : []),
    ],
    button:
      total === 1
        ? { label: 'Se opslaget', path: pathOf(first) }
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
