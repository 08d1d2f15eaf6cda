import type { EventData } from '@filmhold/contracts/events';
import { daysNotIn, describeDays } from '@filmhold/contracts/production/day-lists';
import * as pages from '@filmhold/contracts/production/pages';
import { roleLabel } from '@filmhold/contracts/production/roles';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { MailContent } from '../model/mail-content.ts';
import { describeAbsence, positionOn, quoteOf } from '../model/wording.ts';
import { queueForEach, queueMail } from '../store/queue-mail.ts';

type Changed = EventData<'absence.changed'>;

function describeChange(who: string, { days, formerDays }: Changed): string[] {
  const back = daysNotIn(formerDays, days);
  return [describeAbsence(who, days), ...(back.length > 0 ? [`${who} kommer alligevel ${describeDays(back)}.`] : [])];
}

function toManagers(absence: Changed, name: string, message?: string): MailContent {
  const { productionId, productionTitle, role, days, formerDays } = absence;
  const leavesDays = daysNotIn(days, formerDays).length > 0;
  return {
    subject: `${leavesDays ? 'Fravær' : 'Ændret fravær'}: ${roleLabel(role)} på ${productionTitle}`,
    heading: leavesDays ? 'Du mangler en afløser' : 'Fraværet er ændret',
    body: [
      `${name} er på holdet som ${positionOn(absence)}.`,
      ...describeChange(name, absence),
      ...quoteOf(name, message),
    ],
    button: { label: leavesDays ? 'Find en afløser' : 'Se holdet', path: pages.crew(productionId) },
  };
}

function toWorker(absence: Changed, name: string, message?: string): MailContent {
  return {
    subject: `Dit fravær på ${absence.productionTitle}`,
    heading: 'Produktionen har rettet dit fravær',
    body: [
      `Du er hyret som ${positionOn(absence)}.`,
      ...describeChange('Du', absence),
      ...quoteOf(name, message),
      'Dine aftalte vilkår er ikke ændret. Er det en fejl, kan du selv rette fraværet.',
    ],
    button: { label: 'Se dine job', path: pages.job(absence.memberId) },
  };
}

export const mailAbsence: EventHandler<Deps, 'absence.changed'> = (deps, { type: kind, data }, transaction) => {
  const { productionId, managerIds, absentee, markedBy, message } = data;
  const { userId } = absentee;
  const dependsOn = managerIds.slice(0, 1);
  if (markedBy) {
    const ifErased = { userId: markedBy.userId, letter: toWorker(data, '') };
    return queueMail(deps, transaction, {
      kind,
      userId,
      letter: toWorker(data, markedBy.name, message),
      dependsOn,
      ifErased,
    });
  }
  return queueForEach(deps, transaction, managerIds, {
    kind,
    letter: toManagers(data, absentee.name, message),
    managerOf: productionId,
    dependsOn,
    ifErased: userId ? { userId, letter: toManagers(data, 'En fra holdet') } : undefined,
  });
};
