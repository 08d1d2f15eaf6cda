import type { Calls } from '../../common/call.ts';

export const crewSheetCalls = {} as const satisfies Calls;
