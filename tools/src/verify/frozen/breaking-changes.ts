import { envelope } from '@filmhold/contracts/common/event';
import { events } from '@filmhold/contracts/events';
import * as z from 'zod';
import { type Schema, schemaBreaks, type Writer } from './schema-breaks.ts';

interface Payload {
  content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  description?: string;
  security: object[];
  parameters: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
}

type Paths = Record<string, Record<string, Operation>>;

/** This holds the schema of the whole message for each type of event. */
export type EventSchemas = Record<string, Schema>;

export function eventSchemas(): EventSchemas {
  const entries = Object.entries(events).map(([type, { data }]) => [
    type,
    z.toJSONSchema(envelope.extend({ data }), { io: 'input' }),
  ]);
  return Object.fromEntries(entries);
}

function withoutRefs(document: object): Paths {
  const resolve = (_: string, value: { $ref?: string } | null): unknown =>
    value?.$ref
      ?.split('/')
      .slice(1)
      .reduce<object>((parent, key) => Reflect.get(parent, key), document) ?? value;
  return JSON.parse(JSON.stringify(document, resolve)).paths;
}

/** The query and the headers as one object. */
function parametersOf({ parameters }: Operation): Schema {
  const named = parameters.filter((parameter) => parameter.in !== 'path');
  return {
    type: 'object',
    properties: Object.fromEntries(named.map(({ name, schema }) => [name, schema])),
    required: named.filter(({ required }) => required).map(({ name }) => name),
  };
}

function payloadBreaks(old: Payload | undefined, current: Payload | undefined, writer: Writer, path: string): string[] {
  return Object.entries(old?.content ?? {}).flatMap(([type, { schema = {} }]) => {
    const now = current?.content?.[type];
    return now ? schemaBreaks(schema, now.schema ?? {}, writer, path) : [`${path}: no longer ${type}`];
  });
}

/** The higher the rank, the fewer people may make the call: visitors, then users, then admins. */
function rankOf({ security, description }: Operation): number {
  if (security.some((way) => Object.keys(way).length === 0)) return 0;
  return description?.includes('admins only') ? 2 : 1;
}

const NO_FIELDS: Payload = { content: { 'application/json': { schema: { type: 'object' } } } };

function operationBreaks(old: Operation, current: Operation | undefined, name: string): string[] {
  if (!current) return [`${name}: removed`];
  return [
    ...(rankOf(current) > rankOf(old) ? [`${name}: open to fewer`] : []),
    ...schemaBreaks(parametersOf(old), parametersOf(current), 'old', `${name} parameters`),
    ...payloadBreaks(old.requestBody ?? NO_FIELDS, current.requestBody ?? NO_FIELDS, 'old', `${name} body`),
    ...Object.entries(old.responses).flatMap(([status, reply]) =>
      payloadBreaks(reply, current.responses[status], 'new', `${name} ${status}`),
    ),
  ];
}

/** Lists the changes that would break a program that was written against the old OpenAPI document. */
export function apiBreaks(old: object, current: object): string[] {
  const paths = withoutRefs(current);
  return Object.entries(withoutRefs(old)).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) =>
      operationBreaks(operation, paths[path]?.[method], `${method.toUpperCase()} ${path}`),
    ),
  );
}

/** Events wait in queues and backups across an upgrade or a rollback, so each version must read the other's. */
export function eventBreaks(old: EventSchemas, current: EventSchemas): string[] {
  return Object.entries(old).flatMap(([type, schema]) => {
    const now = current[type];
    if (!now) return [`${type}: removed`];
    return (['old', 'new'] as const).flatMap((writer) => schemaBreaks(schema, now, writer, type));
  });
}
