// This module owns the production itself: its positions, who may manage it, and when it is open.
import type { Module } from '../shared/module.ts';
import { seedPostings } from './seed-postings.ts';
import { keepOpen } from './still-open.ts';

export {
  canManage,
  hasAnyBlock,
  isBlockedFrom,
  loadManagersBlocks,
  managedBy,
  managerOrOwner,
  ownedBy,
} from './access.ts';
export { logExternalChange, logTakeover, logTargetOf } from './admin-log.ts';
export { derive } from './derive.ts';
export type { Opening } from './derived-fields.ts';
export { ANSWER_WITHIN_MS, confirmationChanges, dueTimes, type JobName, type ScheduledJob } from './due-times.ts';
export { type Invitation, mayAccept } from './invitation.ts';
export { linkKey } from './link-key.ts';
export { facetFor, facetsOf, openingsOf, searchTokensOf } from './list-keys.ts';
export {
  findManaged,
  findProduction,
  loadManaged,
  loadOwned,
  loadProduction,
  managesOneOf,
} from './load-production.ts';
export { lockShare, lockWhole, yieldToWholeLock } from './lock.ts';
export { exportFromPostings, renameInPostings } from './personal-data.ts';
export { placeOf, UNDATED, workRunsOf } from './plan.ts';
export { assertExternalIsListed, contactFrom, markNewDays, newProduction, postingFrom } from './posting-form.ts';
export {
  colleaguesExcept,
  positionIn,
  type Posting,
  productionEventData,
  productionNotFound,
  readProductions,
  type StoredPosition,
  type StoredProduction,
  subjectOf,
  WITHOUT_INDEX_FIELDS,
} from './production.ts';
export {
  changeHiredCounts,
  changeProduction,
  markAsHoldingApplications,
  notifyManagers,
  productionSaved,
  removePosting,
  saveProduction,
} from './save-production.ts';
export { hasExpired, isFilled, isOpen, openPositions, relisting } from './status.ts';
export { askIfStillOpen, closeUnconfirmed } from './still-open.ts';
export { summaryOf } from './summary.ts';
export { inManagersTurn, inTurn, lockProduction } from './turns.ts';
export { assertIsCurrent, isSameForm, isStale, versionOf } from './version.ts';

export const postingsModule = {
  routes: {
    'POST /api/production/:id/keep-open': keepOpen,
  },
  commands: { seed: seedPostings },
} satisfies Module;
