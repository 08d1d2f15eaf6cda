import * as z from 'zod';
import { type Asker, type InternalCall, servicesBehind } from './common/internal-call.ts';
import type { ServiceName } from './common/services.ts';
import { contracts } from './contracts.ts';

/** Every internal call. A slice imports only the types below. */
export const internalCalls = {
  ...contracts.auth.internalCalls,
  ...contracts.production.internalCalls,
  ...contracts.messaging.internalCalls,
  ...contracts.upload.internalCalls,
  ...contracts.mail.internalCalls,
};

export type InternalCallName = keyof typeof internalCalls;
export type InternalRequest<Name extends InternalCallName> = z.infer<(typeof internalCalls)[Name]['request']>;
export type InternalReply<Name extends InternalCallName> = z.infer<(typeof internalCalls)[Name]['reply']>;

export type AskedBy<Service extends ServiceName> = {
  [Name in InternalCallName]: Service extends (typeof internalCalls)[Name]['askedBy'][number] ? Name : never;
}[InternalCallName];

/** The services that a slice makes internal calls to. The slice holds their credentials, and no others. */
export function servicesAskedBy(asker: string): ServiceName[] {
  const asked = Object.entries<InternalCall>(internalCalls).filter(([, { askedBy }]) =>
    askedBy.includes(asker as Asker),
  );
  return servicesBehind(Object.fromEntries(asked));
}
