import type { Calls } from '../../common/call.ts';

export const guestCalls = {} as const satisfies Calls;
