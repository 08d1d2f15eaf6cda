import type { AdminAction } from '@filmhold/contracts/common/admin-log';
import { fullName, type Identity } from '@filmhold/contracts/common/identity';
import { matcherFor } from '@filmhold/contracts/common/match-words';
import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import type { Collection, Db, Filter } from 'mongodb';
import { newId } from './database/connect.ts';
import { findPage } from './database/find-page.ts';
import type { Transaction } from './database/transact.ts';
import type { Kit } from './service.ts';

type StoredAction = Omit<AdminAction, 'at'> & { at: Date };
type Action = Pick<
  AdminAction,
  'action' | 'description' | 'targetId' | 'targetName' | 'ownerId' | 'ownerName' | 'reason'
>;

export function adminLogOf(db: Db): Collection<StoredAction> {
  return db.collection('admin_log');
}

/** Records who did what and why, in the transaction that does it. A null admin is an operator's command. */
export async function logAdminAction(
  { db, now }: Pick<Kit, 'db' | 'now'>,
  { session }: Transaction,
  admin: Identity | null,
  action: Action,
): Promise<void> {
  const who = { adminId: admin?.id ?? null, adminName: admin ? fullName(admin) : 'Driften' };
  await adminLogOf(db).insertOne({ _id: newId(), ...who, ...action, at: now() }, { session });
}

async function about(db: Db, q: string): Promise<Filter<StoredAction>> {
  const matches = matcherFor(q);
  const named = await Promise.all(
    (['targetName', 'ownerName'] as const).map(async (field) => {
      const names = await adminLogOf(db).distinct(field);
      return { [field]: { $in: names.filter((name) => name && matches(name)) } };
    }),
  );
  return { $or: [{ targetId: q }, { ownerId: q }, ...named] };
}

export async function readAdminLog(
  { db }: Pick<Kit, 'db'>,
  { query: { page, q } }: { query: { page?: number; q?: string } },
): Promise<{ actions: AdminAction[]; total: number }> {
  const { found, total } = await findPage(adminLogOf(db), q ? await about(db, q) : {}, {
    sort: { _id: -1 },
    page,
    limit: MAX_PAGE_SIZE,
  });
  return { actions: found.map((action) => ({ ...action, at: action.at.toISOString() })), total };
}
