import type { Kit } from '@filmhold/service-kit/service';
import type { Collection } from 'mongodb';
import type { StoredApplication } from './applications/application.ts';
import type { StoredProduction } from './productions/production.ts';

export interface Deps extends Kit {
  productions: Collection<StoredProduction>;
  applications: Collection<StoredApplication>;
}

export function createDeps(kit: Kit): Deps {
  return { ...kit, productions: kit.db.collection('productions'), applications: kit.db.collection('applications') };
}
