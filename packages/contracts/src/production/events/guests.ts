import type { EventDefinitions } from '../../common/event.ts';

export const guestEvents = {} as const satisfies EventDefinitions;
