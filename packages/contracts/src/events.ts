import type * as z from 'zod';
import type { Envelope } from './common/event.ts';
import type { ServiceName } from './common/services.ts';
import { contracts } from './contracts.ts';

/** Every event. A slice imports only the types below. */
export const events = {
  ...contracts.auth.events,
  ...contracts.production.events,
  ...contracts.messaging.events,
  ...contracts.upload.events,
  ...contracts.mail.events,
};

export type EventType = keyof typeof events;
export type EventData<Type extends EventType> = z.infer<(typeof events)[Type]['data']>;
export type Event<Type extends EventType = EventType> = Omit<Envelope, 'type' | 'data'> & {
  type: Type;
  data: EventData<Type>;
};

export type ConsumedBy<Service extends ServiceName> = {
  [Type in EventType]: Service extends (typeof events)[Type]['consumers'][number] ? Type : never;
}[EventType];
