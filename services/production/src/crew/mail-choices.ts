import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { collection } from '../shared/collection.ts';
import { checkNoticesOf } from './notice-checks.ts';

/** A copy of whether a user wants notices by mail. The mail service owns the choice. Without a copy, they do. */
interface MailChoice {
  /** The user's id. */
  _id: string;
  wanted: boolean;
  revision: number;
}

export const mailChoicesOf = collection<MailChoice>('notice_mail_choices');

export const onNoticeMailsChosen: EventHandler<Deps, 'notice-mails.chosen'> = async (deps, event, transaction) => {
  const { session } = transaction;
  const [{ userId: _id, wanted }, { revision }] = [event.data, event.subject];
  const isOutdated = await mailChoicesOf(deps).findOne({ _id, revision: { $gte: revision } }, { session });
  if (isOutdated || (await isErased(deps.db, _id, session))) return;
  await mailChoicesOf(deps).replaceOne({ _id }, { wanted, revision }, { session, upsert: true });
  if (wanted) await checkNoticesOf(deps, transaction, [_id]);
};
