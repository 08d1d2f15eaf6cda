import type { EventData } from '@filmhold/contracts/events';
import * as pages from '@filmhold/contracts/production/pages';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { ERASED_NAME } from '@filmhold/service-kit/erasure/tombstones';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { MailContent } from '../model/mail-content.ts';
import { quoteOf } from '../model/wording.ts';
import { queueForEach } from '../store/queue-mail.ts';
import { recordApplicationState } from './record-application-state.ts';

function template(
  { productionId, productionTitle, role, message }: EventData<'application.withdrawn'>,
  name: string,
): MailContent {
  const who = name === ERASED_NAME ? 'En fra holdet' : name;
  return {
    subject: `Afbud: ${roleLabel(role)} på ${productionTitle}`,
    heading: 'Du mangler en på holdet',
    body: [
      `${who} har meldt fra som ${roleLabel(role)} på „${productionTitle}“.`,
      ...quoteOf(who, message),
      'Pladsen er ledig igen. Du kan hyre en af de andre ansøgere med det samme, også en, der har fået afslag.',
    ],
    button: { label: 'Find en afløser', path: pages.applicants(productionId) },
  };
}

export const mailWithdrawal: EventHandler<Deps, 'application.withdrawn'> = async (deps, event, transaction) => {
  const { applicant, managerIds, wasHired } = event.data;
  await recordApplicationState(deps, transaction, event, 'gone');
  if (!wasHired) return;
  await queueForEach(deps, transaction, managerIds, {
    kind: event.type,
    letter: template(event.data, applicant.name),
    managerOf: event.data.productionId,
    dependsOn: managerIds.slice(0, 1),
    ifErased: { userId: applicant.userId, letter: template({ ...event.data, message: undefined }, ERASED_NAME) },
  });
};
