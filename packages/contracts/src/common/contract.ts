import type { Calls } from './call.ts';
import type { EventDefinitions } from './event.ts';
import type { InternalCalls } from './internal-call.ts';
import type { ServiceName } from './services.ts';

/**
 * Everything that one service offers to the other slices. A build takes a file whole, so the events in one file have the
 * same consumers, and the internal calls in one file have the same asker.
 */
export interface Contract {
  name: ServiceName;
  calls: Calls;
  internalCalls: InternalCalls;
  events: EventDefinitions;
}
