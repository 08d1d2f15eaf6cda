import { defineService, type Kit } from '@filmhold/service-kit/service';
import { alertsModule } from './alerts/index.ts';
import { colleaguesModule } from './colleagues/index.ts';
import { contract } from './contract.ts';
import { crewSheetModule } from './crew-sheet/index.ts';
import { takeoverModule } from './takeover/index.ts';
import { crewModule } from './crew/index.ts';
import { type Deps, settings } from './deps.ts';
import { hiringModule } from './hiring/index.ts';
import { live } from './live-updates.ts';
import { migrations } from './migrations/migrations.ts';
import { moderationModule } from './moderation/index.ts';
import { peopleModule } from './people/index.ts';
import { postingsModule } from './postings/index.ts';
import { publicChangesModule } from './public-changes/index.ts';
import { savedPostingsModule } from './saved-postings/index.ts';
import { searchModule } from './search/index.ts';
import { seoModule } from './seo/index.ts';
import { combine } from './shared/module.ts';
import { addUsageMetrics, usageModule } from './usage/index.ts';
import { useCasesModule } from './use-cases/index.ts';
import { waitingModule } from './waiting/index.ts';

/**
 * A module imports only from those before it, and only through their `index.ts`. Before them all come `accounts` and
 * `text-search`, which have no handlers.
 */
const { hooks, ...handlers } = combine([
  publicChangesModule,
  postingsModule,
  hiringModule,
  colleaguesModule,
  crewModule,
  crewSheetModule,
  waitingModule,
  peopleModule,
  searchModule,
  savedPostingsModule,
  alertsModule,
  moderationModule,
  takeoverModule,
  seoModule,
  usageModule,
  useCasesModule,
]);

export const productionService = defineService({
  contract,
  settings,
  migrations,
  createDeps: (kit: Kit<typeof settings>): Deps => ({ ...kit, hookHandlers: hooks }),
  addMetrics: addUsageMetrics,
  live,
  ...handlers,
});
