// This module keeps copies of what auth and messaging know about users: names, suspensions and blocks.

export { blockedWith, type IsBlocked, loadBlocks, storeBlocks } from './blocks.ts';
export { type ErasedUser, type Person, personOf, storeNameRevision } from './names.ts';
export { eraseFromAccounts, exportFromAccounts } from './personal-data.ts';
export { isSuspended, storeSuspension, suspendedAmong } from './suspensions.ts';
