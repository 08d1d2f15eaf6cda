import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import type { Mail } from '../model/mail.ts';
import { queueForEach, queueMail } from '../store/queue-mail.ts';

/** While there is no admin, it goes to the operator's contact address. */
export async function queueForAdmins(deps: Deps, transaction: Transaction, mail: Mail): Promise<void> {
  const admins = await deps.recipients.distinct(
    '_id',
    { admin: true, verified: true },
    { session: transaction.session },
  );
  if (admins.length > 0) await queueForEach(deps, transaction, admins, mail);
  else await queueMail(deps, transaction, { ...mail, to: deps.settings.CONTACT_EMAIL });
}
