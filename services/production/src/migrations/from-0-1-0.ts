// These migrations repair what release 0.1.0 stored, also on a site where it ran beside 0.2.0.
import { defaultTerms } from '@filmhold/contracts/production/terms';
import { TOMBSTONES } from '@filmhold/service-kit/erasure/tombstones';
import type { Db, Filter } from 'mongodb';
import { isSuspended } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { endOffers, readApplications, readOffers, saveHires, type StoredApplication } from '../hiring/index.ts';
import { DELETED_BY_OWNER, readReports, settleReports } from '../moderation/index.ts';
import { derive, openPositions, readProductions, type StoredProduction } from '../postings/index.ts';
import { queuePublicChange } from '../public-changes/index.ts';
import { applySuspension, eraseUser } from '../use-cases/index.ts';

/** The search tokens of 0.1.0 begin with a word, and not with the name of their format. */
export const HAS_OLD_TOKENS = { 'searchTokens.0': { $gte: '0' } };

/** Release 0.2.0 marks the suspensions and erasures that it has applied to all that 0.1.0 did not know of. */
const UNCHECKED = { checked: { $exists: false } };

const BATCH_SIZE = 25;

export async function bringProductionsInStep(db: Db, deps: Deps): Promise<void> {
  const productions = db.collection<StoredProduction>('productions');
  // Release 0.1.0 moved the range of a shoot without clearing the list of days.
  const listedRange = [{ $first: '$shootDays' }, { $last: '$shootDays' }];
  const hasMoved = { shootDays: { $exists: true }, $expr: { $ne: [listedRange, ['$shootStart', '$shootEnd']] } };
  await productions.updateMany(hasMoved, { $unset: { shootDays: true } });

  // It had only `hidden` for a suspension, and also hid the external postings that a suspended admin had typed.
  const isExternal = { producerContactInfo: { $exists: true } };
  const listable = { unlisted: { $exists: false }, $nor: [isExternal] };
  await productions.updateMany({ ...listable, hidden: true }, { $set: { ownerSuspended: true } });
  await productions.updateMany({ ...listable, hidden: false }, { $unset: { ownerSuspended: true } });

  // It did not derive the days for the date filter, and left them on a production that it took off the lists.
  const outOfStep = {
    $or: [HAS_OLD_TOKENS, { ...isExternal, hidden: true }, { facets: [], openRuns: { $exists: true } }],
  };
  const ids = await productions.distinct('_id', outOfStep);
  while (ids.length > 0) {
    const batch = { _id: { $in: ids.splice(0, BATCH_SIZE) } };
    await deps.transact(async (transaction) => {
      const { session } = transaction;
      // This bypasses `saveProduction`, whose hooks could send job alerts.
      const stored = deps.db.collection<StoredProduction>('productions');
      const before = await stored.find(batch, { session }).toArray();
      const after = before.map((production) => derive(production, production, deps.now()));
      for (const production of after) await stored.replaceOne({ _id: production._id }, production, { session });
      await queuePublicChange(deps, transaction, { before, after });
    });
  }
}

/** Gives terms and a lasting record to the hires that 0.1.0 made, and ends those that it undid. */
export async function bringHiresInStep(db: Db, deps: Deps): Promise<void> {
  const outOfStep: Filter<StoredApplication> = {
    $or: [
      { status: 'hired', hiredAt: { $exists: false } },
      { status: { $ne: 'hired' }, hiredAt: { $type: 'date' } },
    ],
  };
  for (const productionId of await readApplications({ db }).distinct('productionId', outOfStep)) {
    await deps.transact(async (transaction) => {
      const { session } = transaction;
      const production = await readProductions(deps).findOne({ _id: productionId }, { session });
      // The applications of a deleted production are about to go.
      if (!production) return;
      const found = await readApplications(deps)
        .find({ productionId, ...outOfStep }, { session })
        .toArray();
      const hires = found.map((application) => ({
        ...application,
        terms: application.terms ?? defaultTerms(production, application),
        // The time of the hire was not stored. It cannot have been before the application was sent.
        hiredAt: application.createdAt,
      }));
      await saveHires(deps, transaction, production, hires);
    });
  }
}

/** Release 0.1.0 left a suspended user's profile in sight, and showed a restored user's unlisted productions. */
export async function repeatSuspensions(db: Db, deps: Deps): Promise<void> {
  for (const userId of await db.collection<{ _id: string }>('suspensions').distinct('_id', UNCHECKED)) {
    await deps.transact(async (transaction) =>
      applySuspension(deps, transaction, userId, await isSuspended(deps, transaction.session, userId)),
    );
  }
}

/** Release 0.1.0 did not erase bookings, profiles or saved postings. */
export async function repeatErasures(db: Db, deps: Deps): Promise<void> {
  for (const userId of await db.collection<{ _id: string }>(TOMBSTONES).distinct('_id', UNCHECKED)) {
    await deps.transact((transaction) => eraseUser(deps, transaction, { userId }));
  }
}

/** Release 0.1.0 left the reports on a deleted production open, and also the offers for a position that it filled. */
export async function endWhatWasLeftOpen(db: Db, deps: Deps): Promise<void> {
  const reported = await readReports({ db }).distinct('productionId', { decidedAt: null });
  const offered = await readOffers({ db }).distinct('productionId', { status: 'open' });
  for (const productionId of new Set([...reported, ...offered])) {
    await deps.transact(async (transaction) => {
      const production = await readProductions(deps).findOne({ _id: productionId }, { session: transaction.session });
      if (!production) {
        await settleReports(deps, transaction, { productionId }, DELETED_BY_OWNER);
        return;
      }
      const stillOffered = production.closed ? [] : openPositions(production).map(({ role }) => role);
      await endOffers(deps, transaction, production, { role: { $nin: stillOffered } }, 'lost');
    });
  }
}
