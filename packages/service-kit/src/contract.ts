import type { Contract } from '@filmhold/contracts/common/contract';
import type { EventDefinitions } from '@filmhold/contracts/common/event';
import type { InternalCalls } from '@filmhold/contracts/common/internal-call';
import type { ServiceName } from '@filmhold/contracts/common/services';
import type { ConsumedBy, EventType } from '@filmhold/contracts/events';
import type { AskedBy, InternalCallName } from '@filmhold/contracts/internal-calls';

/** A service's own contract, with what it uses of the others'. The service's build holds no more of the contracts. */
export interface FullContract extends Contract {
  asks: InternalCalls;
  consumes: EventDefinitions;
}

type Exactly<Names extends string, All extends string> = Record<Names, object> & {
  [Other in Exclude<All, Names>]?: never;
};

/** The compiler checks that a service takes every internal call and event that names it, and no other. */
export interface ServiceContract<Name extends ServiceName> extends Contract {
  name: Name;
  asks: Exactly<AskedBy<Name>, InternalCallName>;
  consumes: Exactly<ConsumedBy<Name>, EventType>;
}

export function entryOf<Entry>(entries: Record<string, Entry>, name: string): Entry {
  const entry = entries[name];
  if (!entry) throw new Error(`The service's contract does not have ${name}`);
  return entry;
}
