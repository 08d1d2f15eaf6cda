import type { EventData } from '@filmhold/contracts/events';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { MailContent } from '../model/mail-content.ts';
import { queueMail } from '../store/queue-mail.ts';
import { type AccountEventType, upsertRecipient } from './upsert-recipient.ts';

/** Mails the address in the event and not the stored one, because earlier events may not have arrived yet. */
export function accountMail<Type extends AccountEventType>(
  template: (data: EventData<Type>) => MailContent,
  addressIn: (data: EventData<Type>) => string = ({ email }) => email,
): EventHandler<Deps, Type> {
  return async (deps, event, transaction) => {
    await upsertRecipient(deps, event, transaction);
    const { type: kind, data } = event;
    await queueMail(deps, transaction, { kind, userId: data.userId, to: addressIn(data), letter: template(data) });
  };
}
