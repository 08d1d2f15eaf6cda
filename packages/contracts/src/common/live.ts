import * as z from 'zod';

/** A kind is the first element of the query keys that a change makes stale. */
export type LiveKind = 'conversations' | 'own-applications' | 'own-productions';

/** The `data` of an event on `GET /api/events`. It says what changed, and the page then refetches. */
export interface LiveChange {
  changed: LiveKind;
  conversationId?: string;
  productionId?: string;
  applicationId?: string;
}

/** An event that has live updates is also routed by this key, which the gateway listens to. */
export const LIVE_ROUTING_KEY = 'live';

/** The gateway passes `change` on as it is, so a new kind needs no release of it. */
export const liveUpdate = z.object({ userIds: z.array(z.string()), change: z.looseObject({ changed: z.string() }) });
export type LiveUpdate = z.infer<typeof liveUpdate>;
