// This module keeps copies of what other services know about users: names, suspensions, blocks and a choice of mails.

export { blockedWith, type IsBlocked, loadBlocks, storeBlocks } from './blocks.ts';
export { mailsOffAmong, storeMailChoice } from './mail-choices.ts';
export { type ErasedUser, type Person, personOf, storeNameRevision } from './names.ts';
export { eraseFromAccounts, exportFromAccounts } from './personal-data.ts';
export { isSuspended, storeSuspension, suspendedAmong } from './suspensions.ts';
