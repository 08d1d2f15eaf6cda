import type { EventHandler } from '@filmhold/service-kit/service';
import { storeMailChoice } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { notifyOfBooking, readGuests } from '../hiring/index.ts';
import { loadProduction } from '../postings/index.ts';
import { checkNoticesOf, checkNoticesOn } from './notice-checks.ts';

export const onNoticeMailsChosen: EventHandler<Deps, 'notice-mails.chosen'> = async (deps, event, transaction) => {
  const { session } = transaction;
  const [{ userId: _id, wanted }, { revision }] = [event.data, event.subject];
  if (!(await storeMailChoice(deps, transaction, { _id, wanted, revision }))) return;
  if (wanted) await checkNoticesOf(deps, transaction, [_id]);
  for (const productionId of await readGuests(deps).distinct('productionId', { addressId: _id }, { session })) {
    if (wanted) await checkNoticesOn(deps, transaction, productionId);
    await notifyOfBooking(transaction, await loadProduction(deps, transaction, productionId));
  }
};
