import type { EventData } from '@filmhold/contracts/events';
import type { MailChoice } from '@filmhold/contracts/mail/mail-choices';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { MailContent } from '../model/mail-content.ts';
import { queueForEach } from '../store/queue-mail.ts';

type ToManagers = `production.${'answers-overdue' | 'confirmation-requested' | 'lapsed' | 'removed'}`;

/** Mails each of the production's managers. */
export function managersMail<Type extends ToManagers>(
  template: (data: EventData<Type>) => MailContent,
  choice?: MailChoice,
): EventHandler<Deps, Type> {
  return (deps, { type, data }, transaction) =>
    queueForEach(deps, transaction, data.managerIds, {
      kind: type,
      choice,
      letter: template(data),
      managerOf: data.productionId,
      dependsOn: data.managerIds.slice(0, 1),
    });
}
