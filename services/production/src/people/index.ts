// This module owns profile pages, their credits and the directory.
import { MINUTE, SECOND } from '@filmhold/service-kit/time';
import { hiresChanged, nameOnProfile } from '../hiring/index.ts';
import { productionSaved } from '../postings/index.ts';
import { on } from '../shared/hooks.ts';
import type { Module } from '../shared/module.ts';
import { showApplicantProfiles } from './applicant-profiles.ts';
import { showBusyDays } from './busy-days.ts';
import { releaseCredits } from './credits.ts';
import { drawTomorrowsOrder } from './directory-facets.ts';
import { listPeople } from './directory.ts';
import { deleteOwnProfile, saveOwnProfile, showOwnProfile } from './own-profile.ts';
import { showOwnerRecord } from './owner-record.ts';
import { seedProfiles } from './seed-profiles.ts';
import { markProfilesStale, passListingOnToCredits, REFRESH_PROFILES, refreshStaleProfiles } from './stale-profiles.ts';
import { showPerson, visibleNameOf } from './visible-profile.ts';

export { counterOf, peopleFacet } from './directory-facets.ts';
export { findPeople } from './directory.ts';
export { exportFromPeople, renameInPeople } from './personal-data.ts';
export { personPageOf } from './profile-view.ts';
export { personNotFound, readProfiles } from './profile.ts';
export { loadWorks, refreshProfile, removeProfile } from './save-profile.ts';
export { markCreditsStale } from './stale-profiles.ts';
export { findVisibleProfile, isReported } from './visible-profile.ts';

export const peopleModule = {
  routes: {
    'GET /api/crew-profile': showOwnProfile,
    'PUT /api/crew-profile': saveOwnProfile,
    'DELETE /api/crew-profile': deleteOwnProfile,
    'GET /api/people': listPeople,
    'GET /api/people/:id': showPerson,
    'GET /api/people/:id/busy-days': showBusyDays,
    'GET /api/production/:id/applicant-profiles': showApplicantProfiles,
    'GET /api/production/:id/owner-record': showOwnerRecord,
    'POST /api/production/:id/release-credits': releaseCredits,
  },
  timers: {
    [REFRESH_PROFILES]: { everyMs: 2 * SECOND, run: refreshStaleProfiles },
    'draw-order': { everyMs: 10 * MINUTE, run: drawTomorrowsOrder },
  },
  commands: { 'seed-profiles': seedProfiles },
  hooks: [
    on(productionSaved, passListingOnToCredits),
    on(hiresChanged, markProfilesStale),
    on(nameOnProfile, visibleNameOf),
  ],
} satisfies Module;
