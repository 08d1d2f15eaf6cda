import { SESSION_COOKIE } from '@filmhold/contracts/auth/cookies';
import { calls } from '@filmhold/contracts/calls';
import type { Call } from '@filmhold/contracts/common/call';
import { splitCallName } from '@filmhold/contracts/common/call-address';
import { failure } from '@filmhold/contracts/common/failure';
import { ownerOf } from '@filmhold/contracts/contracts';
import * as z from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;
type Components = Record<string, Schema>;

/** A request is described as it is sent and a reply as it is received. Named schemas move to `components`. */
function jsonSchema(schema: z.ZodType, io: 'input' | 'output', components: Components): Schema {
  const text = JSON.stringify(z.toJSONSchema(z.object({ schema }), { io }));
  const { properties, $defs } = JSON.parse(text.replaceAll('#/$defs/', '#/components/schemas/'), (key, value) =>
    // Replies may gain fields, so they are never described as closed.
    key === 'additionalProperties' && value === false ? undefined : value,
  );
  Object.assign(components, $defs);
  return properties.schema;
}

const json = (schema: Schema): object => ({ 'application/json': { schema } });

function parameters(name: string, call: Call, components: Components): object[] {
  const { method, path } = splitCallName(name);
  const takesKey = method !== 'GET' && !call.storesNoResult;
  const text = { type: 'string' };
  const query = call.query && jsonSchema(call.query, 'input', components);
  const description = 'A repeat with the same key gives the first result again';
  return [
    ...[...path.matchAll(/:(\w+)/g)].map(([, name]) => ({ name, in: 'path', required: true, schema: text })),
    ...Object.entries(query?.properties ?? {}).map(([name, schema]) => {
      return { name, in: 'query', required: query?.required?.includes(name) ?? false, schema };
    }),
    ...(takesKey ? [{ name: 'Idempotency-Key', in: 'header', description, schema: text }] : []),
  ];
}

function requestBody({ body, upload }: Call, components: Components): object | undefined {
  if (body) return { required: !(body instanceof z.ZodOptional), content: json(jsonSchema(body, 'input', components)) };
  if (!upload) return undefined;
  const file = { type: 'string', contentMediaType: 'application/octet-stream' };
  const schema = { type: 'object', properties: { [upload]: file }, required: [upload] };
  return { required: true, content: { 'multipart/form-data': { schema } } };
}

function operation(name: string, call: Call, components: Components): object {
  return {
    summary: call.summary,
    description: call.access === 'admin' ? 'For admins only.' : undefined,
    security: call.access === 'anyone' ? [{}, { session: [] }] : [{ session: [] }],
    parameters: parameters(name, call, components),
    requestBody: requestBody(call, components),
    responses: {
      '2XX': call.reply
        ? { description: 'Success', content: json(jsonSchema(call.reply, 'output', components)) }
        : { description: 'A file or a stream', content: { '*/*': {} } },
      default: { $ref: '#/components/responses/Failure' },
    },
  };
}

export function openApiDocument(version: string): object {
  const schemas: Components = {};
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, call] of Object.entries<Call>(calls)) {
    const { method, path } = splitCallName(name);
    (paths[path.replaceAll(/:(\w+)/g, '{$1}')] ??= {})[method.toLowerCase()] = {
      tags: [ownerOf(name)],
      ...operation(name, call, schemas),
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Filmhold', version, description: 'Written by `npm run docs` from packages/contracts.' },
    paths,
    components: {
      securitySchemes: {
        session: {
          type: 'apiKey',
          in: 'cookie',
          name: SESSION_COOKIE,
          description: 'Under https its name begins with `__Host-`',
        },
      },
      responses: { Failure: { description: 'A refusal', content: json(jsonSchema(failure, 'output', schemas)) } },
      schemas,
    },
  };
}
