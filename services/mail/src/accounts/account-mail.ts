import type { EventData } from '@filmhold/contracts/events';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { Letter } from '../layout/letter.ts';
import { queueMail } from '../sending/queue-mail.ts';
import { type AccountEventType, rememberRecipient } from './recipient.ts';

/** Mails the address in the event, so that it does not depend on the events before it having come. */
export function accountMail<Type extends AccountEventType>(
  write: (data: EventData<Type>) => Letter,
  addressIn: (data: EventData<Type>) => string = ({ email }) => email,
): EventHandler<Deps, Type> {
  return async (deps, event, transaction) => {
    await rememberRecipient(deps, event, transaction);
    const { type: kind, data } = event;
    await queueMail(deps, transaction, { kind, userId: data.userId, to: addressIn(data), letter: write(data) });
  };
}
