import * as pages from '@filmhold/contracts/production/pages';
import { roleLabel } from '@filmhold/contracts/production/roles';
import type { CountedApplication, NewApplication } from '../model/application-batch.ts';
import type { Card, MailContent } from '../model/mail-content.ts';
import type { Mail } from '../model/mail.ts';

type NewApplications = [NewApplication, ...NewApplication[]];
type Counted = [CountedApplication, ...CountedApplication[]];

function aboutOne({ productionId, productionTitle, applicant, role }: NewApplication): MailContent {
  return {
    subject: `Ny ansøgning til ${productionTitle}`,
    heading: 'Nogen vil med på holdet',
    body: [`${applicant.name} har søgt stillingen som ${roleLabel(role)} på „${productionTitle}“.`],
    button: { label: 'Læs ansøgningen', path: pages.applicants(productionId) },
  };
}

function cardFor(applications: Counted): Card {
  const [{ productionId, productionTitle }] = applications;
  const byRole = Map.groupBy(applications, ({ role }) => roleLabel(role));
  const facts = [...byRole].map(([label, { length }]) => `${label}: ${length} ${length === 1 ? 'ny' : 'nye'}`);
  return { title: productionTitle, path: pages.applicants(productionId), facts };
}

export function aboutSeveral(applications: Counted): MailContent {
  const byProduction = [...Map.groupBy(applications, ({ productionId }) => productionId).values()] as Counted[];
  const only = byProduction.length === 1 ? applications[0] : undefined;
  const count = applications.length === 1 ? '1 ny ansøgning' : `${applications.length} nye ansøgninger`;
  return {
    subject: `${count} til ${only?.productionTitle ?? 'dine produktioner'}`,
    heading: 'Flere vil med på holdet',
    body: [`Der er kommet ${count}, siden vi sidst skrev.`, ...byProduction.map(cardFor)],
    button: { label: 'Læs ansøgningerne', path: only ? pages.applicants(only.productionId) : pages.ownProductions },
  };
}

export function newApplicationsMail(userId: string, applications: NewApplications): Mail {
  const mail = { kind: 'application.submitted', userId, choice: 'newApplications' } as const;
  if (applications.length > 1) {
    const gathered = applications.map(({ productionId, productionTitle, role }) => ({
      productionId,
      productionTitle,
      role,
    }));
    return { ...mail, gathered, letter: aboutSeveral(applications) };
  }
  const [only] = applications;
  const dependsOn = [only.applicant.userId, only.ownerId].filter((id) => id !== undefined);
  return { ...mail, dependsOn, authorId: only.applicant.userId, managerOf: only.productionId, letter: aboutOne(only) };
}
