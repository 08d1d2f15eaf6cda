import type { EventData } from '@filmhold/contracts/events';
import { pages } from '@filmhold/contracts/pages';
import { roleLabel } from '@filmhold/contracts/roles';
import type { Card, Letter } from '../layout/letter.ts';
import type { Mail } from '../sending/mail.ts';

export type Arrival = Omit<EventData<'application.submitted'>, 'managerIds'> & { ownerId?: string };
type Arrivals = [Arrival, ...Arrival[]];

function aboutOne({ productionId, productionTitle, applicant, role }: Arrival): Letter {
  return {
    subject: `Ny ansøgning til ${productionTitle}`,
    heading: 'Nogen vil med på holdet',
    body: [`${applicant.name} har søgt stillingen som ${roleLabel(role)} på »${productionTitle}«.`],
    button: { label: 'Læs ansøgningen', path: pages.applicants(productionId) },
  };
}

function cardFor(arrivals: Arrivals): Card {
  const [{ productionId, productionTitle }] = arrivals;
  const byRole = Map.groupBy(arrivals, ({ role }) => roleLabel(role));
  const facts = [...byRole].map(([label, { length }]) => `${label}: ${length} ${length === 1 ? 'ny' : 'nye'}`);
  return { title: productionTitle, path: pages.applicants(productionId), facts };
}

function aboutSeveral(arrivals: Arrivals): Letter {
  const byProduction = [...Map.groupBy(arrivals, ({ productionId }) => productionId).values()] as Arrivals[];
  const only = byProduction.length === 1 ? arrivals[0] : undefined;
  return {
    subject: `${arrivals.length} nye ansøgninger til ${only?.productionTitle ?? 'dine produktioner'}`,
    heading: 'Flere vil med på holdet',
    body: [`Der er kommet ${arrivals.length} ansøgninger, siden vi sidst skrev.`, ...byProduction.map(cardFor)],
    button: { label: 'Læs ansøgningerne', path: only ? pages.applicants(only.productionId) : pages.ownProductions },
  };
}

export function newApplicationsMail(userId: string, arrivals: Arrivals): Mail {
  const mail = { kind: 'application.submitted', userId, choice: 'newApplications' } as const;
  if (arrivals.length > 1) return { ...mail, letter: aboutSeveral(arrivals) };
  const [only] = arrivals;
  const dependsOn = [only.applicant.userId, only.ownerId].filter((id) => id !== undefined);
  return { ...mail, dependsOn, letter: aboutOne(only) };
}
