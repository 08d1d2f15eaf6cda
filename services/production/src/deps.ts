import { retentionSettings } from '@filmhold/service-kit/retention';
import type { Kit } from '@filmhold/service-kit/service';
import type { Collection } from 'mongodb';
import type { Announcement, StoredAlert, StoredMatch } from './alerts/alert.ts';
import type { StoredApplication } from './applications/application.ts';
import type { FacetCount } from './listing/facet-counts.ts';
import type { PublicChange, PublicVersion } from './listing/public-changes.ts';
import type { Suspension } from './people/on-suspension-changed.ts';
import { type FindById, findTogether } from './find-together.ts';
import { type StoredProduction, TO_SHOW } from './productions/production.ts';
import type { StoredReport } from './reports/report.ts';

export const settings = { APPLICATION_RETENTION_MONTHS: retentionSettings.APPLICATION_RETENTION_MONTHS };

export interface Deps extends Kit<typeof settings> {
  productions: Collection<StoredProduction>;
  findToShow: FindById<StoredProduction>;
  facetCounts: Collection<FacetCount>;
  findFacetCount: FindById<FacetCount>;
  publicVersion: Collection<PublicVersion>;
  publicChanges: Collection<PublicChange>;
  applications: Collection<StoredApplication>;
  alerts: Collection<StoredAlert>;
  announcements: Collection<Announcement>;
  matches: Collection<StoredMatch>;
  reports: Collection<StoredReport>;
  suspensions: Collection<Suspension>;
  nameRevisions: Collection<{ _id: string; revision: number }>;
}

export function createDeps(kit: Kit<typeof settings>): Deps {
  const { db } = kit;
  const productions = db.collection<StoredProduction>('productions');
  const facetCounts = db.collection<FacetCount>('facet_counts');
  return {
    ...kit,
    productions,
    findToShow: findTogether(productions, TO_SHOW),
    facetCounts,
    findFacetCount: findTogether(facetCounts),
    publicVersion: db.collection('public_version'),
    publicChanges: db.collection('public_changes'),
    applications: db.collection('applications'),
    alerts: db.collection('alerts'),
    announcements: db.collection('announcements'),
    matches: db.collection('alert_matches'),
    reports: db.collection('reports'),
    suspensions: db.collection('suspensions'),
    nameRevisions: db.collection('name_revisions'),
  };
}
