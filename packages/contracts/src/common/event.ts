import * as z from 'zod';
import { instant } from './fields.ts';
import { liveUpdate } from './live.ts';
import type { ServiceName } from './services.ts';

/** An event is a fact in the past tense. It may gain only optional fields, since older events wait in queues and backups. */
export interface EventDefinition {
  summary: string;
  /** These services' queues are bound to the event, and each must have a handler for it. */
  consumers: readonly ServiceName[];
  /** The event comes in thousands and is not urgent, so other events pass it in its consumers' queues. */
  bulk?: true;
  /** The event counts as `bulk` only when its data has these values. */
  bulkWhen?: Record<string, string | boolean>;
  data: z.ZodObject;
}

export type EventDefinitions = Record<`${string}.${string}`, EventDefinition>;

export const envelope = z.object({
  id: z.uuid(),
  type: z.string(),
  occurredAt: instant,
  subject: z
    .object({ id: z.string(), revision: z.int() })
    .describe('What changed. Events can come in any order: a copy keeps the highest revision'),
  requestId: z.string().optional().describe('The request that caused it, for the logs'),
  traceparent: z.string().optional().describe('The W3C trace context, when tracing is on'),
  live: z.array(liveUpdate).optional().describe('Whose open pages the gateway tells of it'),
  data: z.unknown(),
});

export type Envelope = z.infer<typeof envelope>;
