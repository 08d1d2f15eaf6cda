import type { Migration } from '@filmhold/service-kit/database/migrate';
import { TOMBSTONES } from '@filmhold/service-kit/erasure/tombstones';
import { FIRST_RESULTS } from '@filmhold/service-kit/http/idempotency';
import type { IndexDescription } from 'mongodb';
import type { Deps } from '../deps.ts';
import { TOKENS_VERSION } from '../text-search/index.ts';
import {
  bringHiresInStep,
  bringProductionsInStep,
  endWhatWasLeftOpen,
  HAS_OLD_TOKENS,
  repeatErasures,
  repeatSuspensions,
} from './from-0-1-0.ts';
import { makeGuests } from './guests.ts';
import { indexKeptCredits } from './kept-credits.ts';
import { bringLifeCycleInStep } from './life-cycle.ts';
import { makeLineBreaksPlain } from './plain-line-breaks.ts';
import { recordNoticeMails } from './record-notice-mails.ts';
import { searchByPosition } from './search-by-position.ts';
import { indexTakeovers } from './takeovers.ts';

const sparse = (field: string): IndexDescription => ({ key: { [field]: 1 }, sparse: true });

export const migrations: Migration<Deps>[] = [
  {
    name: '1-productions-and-applications',
    async up(db) {
      await db
        .collection('productions')
        .createIndexes([
          { key: { facets: 1, listedAt: -1, _id: -1 } },
          { key: { searchTokens: 1, _id: 1 } },
          { key: { 'managers.userId': 1 } },
          { key: { 'invitations.email': 1 }, sparse: true },
          { key: { featuredAt: -1 }, sparse: true },
          { key: { 'image.id': 1 }, sparse: true },
          { key: { 'image.ownerId': 1 }, sparse: true },
          { key: { originalLinkKey: 1 }, sparse: true },
          { key: { nextDutyAt: 1 }, sparse: true },
          { key: { holdsApplications: 1, endedAt: 1 } },
        ]);
      await db
        .collection('applications')
        .createIndexes([
          { key: { productionId: 1, userId: 1, role: 1 }, unique: true },
          { key: { userId: 1 } },
          { key: { unseenBy: 1 } },
          { key: { 'resumeFile.id': 1 }, sparse: true },
          { key: { 'decision.byId': 1 }, sparse: true },
          { key: { 'note.byId': 1 }, sparse: true },
        ]);
      await db.createCollection('facet_counts');
      await db.createCollection('public_version');
      await db.collection('public_changes').createIndex({ at: 1 }, { expireAfterSeconds: 3600 });
    },
  },
  {
    name: '2-alerts-and-moderation',
    async up(db) {
      await db
        .collection('alerts')
        .createIndexes([{ key: { userId: 1, searchKey: 1 }, unique: true }, { key: { facets: 1, userId: 1 } }]);
      await db
        .collection('alert_matches')
        .createIndexes([
          { key: { userId: 1, productionId: 1, round: 1 }, unique: true },
          { key: { productionId: 1 } },
          { key: { dueAt: 1 }, sparse: true },
        ]);
      await db
        .collection('reports')
        .createIndexes([{ key: { decidedAt: 1, _id: -1 } }, { key: { productionId: 1 } }, { key: { email: 1 } }]);
      await db.createCollection('announcements');
      await db.createCollection('suspensions');
      await db.createCollection('name_revisions');
    },
  },
  {
    name: '3-blocks-and-removed-applications',
    async up(db) {
      await db.collection('blocks').createIndex({ blockedIds: 1 });
      await db
        .collection('removed_applications')
        .createIndexes([{ key: { userId: 1 } }, { key: { ownerId: 1 } }, { key: { removedAt: 1 } }]);
      await db.createCollection('colleague_addresses');
      await db
        .collection('productions')
        .updateMany({ hidden: true, originalLinkKey: { $exists: true } }, { $set: { nextDutyAt: new Date() } });
    },
  },
  {
    name: '4-rushes-and-search',
    async up(db) {
      for (const name of ['locks', 'pending_changes', 'deletions']) await db.createCollection(name);
      await db
        .collection('productions')
        .createIndex({ createdAt: 1 }, { name: 'old_search_tokens', partialFilterExpression: HAS_OLD_TOKENS });
    },
  },
  {
    name: '5-booking',
    async up(db) {
      await db
        .collection('productions')
        .createIndexes([
          { key: { 'openRuns.last': 1, 'openRuns.first': 1 }, sparse: true },
          { key: { nextWorkDay: 1, listedAt: -1, _id: -1 } },
        ]);
      await db.collection('applications').createIndexes([{ key: { status: 1, hiredAt: 1 } }, sparse('proposal.byId')]);
      await db.collection('hires').createIndexes([{ key: { userId: 1 } }, { key: { productionId: 1 } }]);
      await db
        .collection('offers')
        .createIndexes([
          { key: { productionId: 1, status: 1 } },
          { key: { status: 1, expiresAt: 1 } },
          ...['userId', 'email', 'sender.userId', 'answer.byId'].map(sparse),
        ]);
      await db
        .collection('notices')
        .createIndexes([{ key: { productionId: 1, createdAt: -1 } }, ...['author.userId', 'file.id'].map(sparse)]);
      await db.collection('reports').createIndexes([sparse('offer.sender.userId')]);
      await db.collection('crew_members').createIndex({ productionId: 1 });
      await db.collection('calendar_links').createIndex({ tokenDigest: 1 }, { unique: true });
      await db.collection(TOMBSTONES).createIndex({ checked: 1 });
      await db.createCollection('offer_refusals');
      // A word as the first token makes a later migration derive the production again.
      await db
        .collection('productions')
        .updateMany(
          { 'searchTokens.0': TOKENS_VERSION, nextWorkDay: { $exists: false } },
          { $set: { 'searchTokens.0': 'old' } },
        );
    },
  },
  {
    name: '6-people',
    async up(db) {
      await db
        .collection('profiles')
        .createIndexes([
          { key: { facets: 1, evenDayOrder: 1 } },
          { key: { facets: 1, oddDayOrder: 1 } },
          { key: { facets: 1, trainee: 1, calendarConfirmedAt: 1, takenDays: 1 }, name: 'availability' },
          { key: { searchTokens: 1 } },
          { key: { visibility: 1, suspended: 1, _id: 1 } },
          { key: { orderDrawnFor: 1 } },
          ...['staleAt', 'imageId', 'resumeFile.id'].map(sparse),
        ]);
      await db
        .collection('profile_reports')
        .createIndexes([{ key: { decidedAt: 1, _id: 1 } }, { key: { 'person.userId': 1 } }, { key: { email: 1 } }]);
      await db.collection('suspensions').createIndex({ checked: 1 });
    },
  },
  {
    name: '7-saved-postings',
    async up(db) {
      await db.createCollection('saved_lists');
    },
  },
  {
    name: '8-usage',
    async up(db) {
      for (const name of ['productions', 'applications', 'offers'])
        await db.collection(name).createIndex({ createdAt: -1 });
      await db.collection('hires').createIndex({ hiredAt: -1 });
    },
  },
  {
    name: '9-no-calendar-tokens-in-results',
    up: (db) => db.collection(FIRST_RESULTS).deleteMany({ 'result.url': /\/api\/calendar\.ics/ }),
  },
  { name: '10-one-shape-of-production', up: bringProductionsInStep },
  { name: '11-terms-for-every-hire', up: bringHiresInStep },
  { name: '12-repeat-suspensions', up: repeatSuspensions },
  { name: '13-repeat-erasures', up: repeatErasures },
  { name: '14-end-what-was-left-open', up: endWhatWasLeftOpen },
  { name: '15-search-by-position', up: searchByPosition },
  { name: '16-kept-credits', up: indexKeptCredits },
  { name: '17-notices', up: recordNoticeMails },
  { name: '18-one-life-cycle', up: bringLifeCycleInStep },
  { name: '19-plain-line-breaks', up: makeLineBreaksPlain, allowsOlderCode: true },
  {
    name: '20-gaps',
    allowsOlderCode: true,
    up: (db) =>
      db.collection('applications').createIndexes([
        { key: { productionId: 1, leftGap: 1 }, partialFilterExpression: { leftGap: true } },
        {
          key: { productionId: 1, status: 1 },
          name: 'not_moved',
          partialFilterExpression: { plannedDays: { $exists: true } },
        },
      ]),
  },
  { name: '21-guests', up: makeGuests },
  { name: '22-takeovers', up: indexTakeovers, allowsOlderCode: true },
];
