import type * as z from 'zod';
import type { Call } from './common/call.ts';
import { contracts } from './contracts.ts';
import { gatewayCalls } from './gateway/calls.ts';

/** Every public call. A slice imports only the types below. */
export const calls = {
  ...gatewayCalls,
  ...contracts.auth.calls,
  ...contracts.production.calls,
  ...contracts.messaging.calls,
  ...contracts.upload.calls,
  ...contracts.mail.calls,
};

export type CallName = keyof typeof calls;
export type CallOf<Name extends CallName> = (typeof calls)[Name];

type SchemaOf<Name extends CallName, Part extends keyof Call> =
  CallOf<Name> extends Record<Part, infer Schema extends z.ZodType> ? Schema : z.ZodUndefined;

type ParamNames<Path extends string> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Param}/${infer Tail}`
    ? Param | ParamNames<Tail>
    : Rest
  : never;

export type Params<Name extends CallName> = Record<ParamNames<Name>, string>;
export type BodyInput<Name extends CallName> = z.input<SchemaOf<Name, 'body'>>;
export type Body<Name extends CallName> = z.output<SchemaOf<Name, 'body'>>;
export type QueryInput<Name extends CallName> = z.input<SchemaOf<Name, 'query'>>;
export type Query<Name extends CallName> = z.output<SchemaOf<Name, 'query'>>;
export type Reply<Name extends CallName> = z.output<SchemaOf<Name, 'reply'>>;
