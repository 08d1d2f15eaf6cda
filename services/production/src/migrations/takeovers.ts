import type { Db } from 'mongodb';

export function indexTakeovers(db: Db): Promise<string> {
  return db.collection('takeovers').createIndex({ takenOverAt: 1 }, { sparse: true });
}
