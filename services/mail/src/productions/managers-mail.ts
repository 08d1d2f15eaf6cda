import type { EventData } from '@filmhold/contracts/events';
import type { MailChoice } from '@filmhold/contracts/mail-choices';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { Letter } from '../layout/letter.ts';
import { queueForEach } from '../sending/queue-mail.ts';

type ToManagers = `production.${'answers-overdue' | 'confirmation-requested' | 'lapsed' | 'removed'}`;

/** Mails the owner and each colleague. */
export function managersMail<Type extends ToManagers>(
  write: (data: EventData<Type>) => Letter,
  choice?: MailChoice,
): EventHandler<Deps, Type> {
  return (deps, { type, data }, transaction) =>
    queueForEach(deps, transaction, data.managerIds, {
      kind: type,
      choice,
      letter: write(data),
      dependsOn: data.managerIds.slice(0, 1),
    });
}
