import { newId } from '@filmhold/service-kit/database/connect';
import type { Db } from 'mongodb';

interface Notice {
  productionId: string;
  author: { userId: string };
  days?: string[];
  createdAt: Date;
}

/**
 * Release 0.2.0 did not record to whom it mailed a notice. Everyone who was hired by then, and works one of its days,
 * counts as mailed, so that an upgrade mails no one twice.
 */
export async function recordNoticeMails(db: Db): Promise<void> {
  for (const name of ['notice_checks', 'notice_mail_choices']) await db.createCollection(name);
  const notices = db.collection<Notice>('notices');
  await notices.createIndex({ sentTo: 1 });
  for await (const { _id, productionId, author, days, createdAt } of notices.find({ sentTo: { $exists: false } })) {
    const sentTo = await db.collection('applications').distinct('userId', {
      productionId,
      status: 'hired',
      hiredAt: { $lte: createdAt },
      userId: { $ne: author.userId },
      ...(days && { 'terms.days': { $in: days } }),
    });
    await notices.updateOne({ _id }, { $set: { sentTo } });
  }
  // Those who were hired later still get the notices that matter.
  const productionIds = await notices.distinct('productionId');
  const checks = productionIds.map((id) => ({ _id: newId(), userIds: [], productionIds: [id] }));
  if (checks.length > 0) await db.collection<{ _id: string }>('notice_checks').insertMany(checks);
}
