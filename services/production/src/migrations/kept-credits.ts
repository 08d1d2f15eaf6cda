import type { Db } from 'mongodb';

/** An owner's erasure, new name and suspension find the credits of their deleted productions by this index. */
export function indexKeptCredits(db: Db): Promise<string> {
  return db.collection('hires').createIndex({ 'keptCredit.owner.userId': 1 }, { sparse: true });
}
