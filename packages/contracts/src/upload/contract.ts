import type { Contract } from '../common/contract.ts';
import { uploadCalls } from './calls.ts';
import { backupOverdueEvent } from './events/backup-overdue.ts';
import { uploadForAuth } from './internal-calls/for-auth.ts';
import { uploadForProduction } from './internal-calls/for-production.ts';

export const uploadContract = {
  name: 'upload',
  calls: uploadCalls,
  internalCalls: { ...uploadForAuth, ...uploadForProduction },
  events: backupOverdueEvent,
} as const satisfies Contract;
