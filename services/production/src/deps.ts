import { retentionSettings } from '@filmhold/service-kit/retention';
import type { Kit } from '@filmhold/service-kit/service';
import type { Collection } from 'mongodb';
import { batchFindById, type FindById } from './batch-find-by-id.ts';
import type { BlockList, ColleagueAddress, NameRevision, Suspension } from './model/account.ts';
import type { Announcement, StoredAlert, StoredMatch } from './model/alert.ts';
import type { StoredApplication } from './model/application.ts';
import type { FacetCount } from './model/facets.ts';
import { type StoredProduction, WITHOUT_INDEX_FIELDS } from './model/production.ts';
import type { PublicChange, PublicVersion } from './model/public-change.ts';
import type { StoredRemovedApplication } from './model/removed-application.ts';
import type { StoredReport } from './model/report.ts';

export const settings = { APPLICATION_RETENTION_MONTHS: retentionSettings.APPLICATION_RETENTION_MONTHS };

export interface Deps extends Kit<typeof settings> {
  productions: Collection<StoredProduction>;
  /** A batched read outside any transaction. It leaves out the index fields, so never save its result. */
  findProduction: FindById<StoredProduction>;
  facetCounts: Collection<FacetCount>;
  findFacetCount: FindById<FacetCount>;
  publicVersion: Collection<PublicVersion>;
  publicChanges: Collection<PublicChange>;
  applications: Collection<StoredApplication>;
  removedApplications: Collection<StoredRemovedApplication>;
  alerts: Collection<StoredAlert>;
  announcements: Collection<Announcement>;
  matches: Collection<StoredMatch>;
  reports: Collection<StoredReport>;
  suspensions: Collection<Suspension>;
  blocks: Collection<BlockList>;
  colleagueAddresses: Collection<ColleagueAddress>;
  nameRevisions: Collection<NameRevision>;
}

export function createDeps(kit: Kit<typeof settings>): Deps {
  const { db } = kit;
  const productions = db.collection<StoredProduction>('productions');
  const facetCounts = db.collection<FacetCount>('facet_counts');
  return {
    ...kit,
    productions,
    findProduction: batchFindById(productions, WITHOUT_INDEX_FIELDS),
    facetCounts,
    findFacetCount: batchFindById(facetCounts),
    publicVersion: db.collection('public_version'),
    publicChanges: db.collection('public_changes'),
    applications: db.collection('applications'),
    removedApplications: db.collection('removed_applications'),
    alerts: db.collection('alerts'),
    announcements: db.collection('announcements'),
    matches: db.collection('alert_matches'),
    reports: db.collection('reports'),
    suspensions: db.collection('suspensions'),
    blocks: db.collection('blocks'),
    colleagueAddresses: db.collection('colleague_addresses'),
    nameRevisions: db.collection('name_revisions'),
  };
}
