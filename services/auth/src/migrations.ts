import type { Migration } from '@filmhold/service-kit/database/migrate';
import { encrypt } from '@filmhold/service-kit/encryption';
import { DAY, SECOND } from '@filmhold/service-kit/time';
import type { Deps } from './deps.ts';
import { markedHash } from './model/second-factor.ts';
import { emailKeyOf, subjectOf } from './model/user.ts';

export const migrations: Migration<Deps>[] = [
  {
    name: '1-users-sessions-and-links',
    async up(db) {
      await db
        .collection('users')
        .createIndexes([{ key: { email: 1 }, unique: true }, { key: { verifiedAt: 1, createdAt: 1 } }]);
      await db
        .collection('sessions')
        .createIndexes([{ key: { userId: 1 } }, { key: { expiresAt: 1 }, expireAfterSeconds: 0 }]);
      // An expired link is kept for 30 days, so that its user is told that it has expired and not that it is wrong.
      await db
        .collection('links')
        .createIndexes([{ key: { userId: 1 } }, { key: { expiresAt: 1 }, expireAfterSeconds: (30 * DAY) / SECOND }]);
    },
  },
  {
    name: '2-email-keys-and-suspensions',
    up: (db) =>
      db.collection('users').createIndexes([
        { key: { emailKey: 1 }, unique: true, sparse: true },
        { key: { suspended: 1 }, sparse: true },
      ]),
  },
  {
    name: '3-encrypted-second-factors',
    async up(db, { settings }) {
      const users = db.collection<{ _id: string; passwordHash: string; secondFactor: { secret: string } }>('users');
      const inTheClear = { 'secondFactor.secret': { $exists: true } };
      for (let user; (user = await users.findOne(inTheClear));) {
        const { _id, passwordHash, secondFactor } = user;
        const $set = {
          'secondFactor.encryptedSecret': await encrypt(secondFactor.secret, settings.SECOND_FACTOR_KEY),
          passwordHash: markedHash(passwordHash, secondFactor),
        };
        const unchanged = { _id, passwordHash, 'secondFactor.secret': secondFactor.secret };
        await users.updateOne(unchanged, { $set, $unset: { 'secondFactor.secret': true } });
      }
      // A setup that was not confirmed is begun again.
      await db.collection('sessions').updateMany({}, { $unset: { secondFactorSetup: true } });
    },
  },
  {
    // Release 0.1.0 stored no key, left the old key when it changed an address, and let each spelling sign up.
    name: '4-a-key-for-every-address',
    async up(db) {
      const users = db.collection<{ _id: string; email: string; emailKey?: string }>('users');
      const all = users.find({}, { projection: { email: 1, emailKey: 1 }, sort: { _id: 1 } });
      const outOfStep = (await all.toArray()).filter(({ email, emailKey }) => emailKey !== emailKeyOf(email));
      for (const { _id, email } of outOfStep) await users.updateOne({ _id, email }, { $unset: { emailKey: true } });
      for (const { _id, email } of outOfStep) {
        const key = emailKeyOf(email);
        const emailKey = (await users.findOne({ emailKey: key })) ? `${key} ${_id}` : key;
        await users.updateOne({ _id, email }, { $set: { emailKey } });
      }
    },
  },
  {
    // Release 0.1.0 did not tell messaging of a suspension, and `user.suspension-changed` would mail the person again.
    name: '5-restate-suspensions',
    async up(_, { users, transact }) {
      for await (const user of users.find({ suspended: true, suspensionAnnounced: { $ne: true } })) {
        await transact(({ emit }) => emit('user.suspension-restated', subjectOf(user), { userId: user._id }));
      }
    },
  },
];
