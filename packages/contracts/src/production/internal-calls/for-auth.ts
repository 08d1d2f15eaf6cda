import type { InternalCalls } from '../../common/internal-call.ts';
import { personalData } from '../../common/standard-internal-calls.ts';

export const productionForAuth = {
  'production/personal-data': personalData,
} as const satisfies InternalCalls;
