import type { Calls } from '../../common/call.ts';

export const takeoverCalls = {} as const satisfies Calls;
