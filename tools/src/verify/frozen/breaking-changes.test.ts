import { describe, expect, test } from 'vitest';
import { openApiDocument } from '../reference/openapi.ts';
import { apiBreaks, eventBreaks, eventSchemas } from './breaking-changes.ts';
import { frozenVersions, readFrozen } from './frozen-release.ts';

const frozen = (version, file) => JSON.parse(readFrozen(version, file));

// The call answers with a new value only for a token that it used to refuse, so no working program sees one.
const HARMLESS = ['POST /api/unsubscribe/{token} 2XX.choice: values changed'];

test.each(frozenVersions())('no call or event of %s is broken', (version) => {
  const breaks = apiBreaks(frozen(version, 'openapi.json'), openApiDocument(version));
  expect(breaks.filter((each) => !HARMLESS.includes(each))).toEqual([]);
  expect(eventBreaks(frozen(version, 'event-schemas.json'), eventSchemas())).toEqual([]);
});

const TEXT = { type: 'string' };
const orNull = (schema) => ({ anyOf: [schema, { type: 'null' }] });
const addField = (schema, required = []) => {
  schema.properties.added = TEXT;
  schema.required.push(...required);
};

function breaksAfter(file, compare, change) {
  const changed = frozen(frozenVersions()[0], file);
  change(changed);
  return compare(frozen(frozenVersions()[0], file), changed);
}

describe('in the API', () => {
  const after = (change) =>
    breaksAfter('openapi.json', apiBreaks, ({ paths, components: { schemas } }) => {
      const body = paths['/api/contact'].post.requestBody.content['application/json'].schema;
      change({ paths, schemas, body, list: paths['/api/productions'].get, reply: schemas.Application });
    });

  test.each([
    ['a removed call', ({ paths }) => delete paths['/api/logout'], 'POST /api/logout: removed'],
    ['a login for a public call', ({ list }) => list.security.shift(), 'open to fewer'],
    ['a removed parameter', ({ list }) => list.parameters.shift(), 'parameters.role: removed'],
    ['a parameter that becomes required', ({ list }) => (list.parameters[0].required = true), 'role: needed'],
    ['a new required field', ({ body }) => addField(body, ['added']), 'body.added: needed'],
    ['a lower limit', ({ body }) => body.properties.message.maxLength--, 'body.message: maxLength'],
    ['a null that is no longer taken', ({ body }) => (body.properties.subject = TEXT), 'body.subject: null'],
    ['a removed optional reply field', ({ reply }) => delete reply.properties.note, 'applications[].note: removed'],
    ['a reply field that may be absent', ({ reply }) => reply.required.shift(), '_id: needed'],
    ['a reply field that may be null', ({ reply }) => (reply.properties.message = orNull(TEXT)), 'message: null'],
    ['a new status in a reply', ({ reply }) => reply.properties.status.enum.push('paused'), 'status: values'],
    ['another type in a failure', ({ schemas }) => (schemas.Failure.properties.code.type = 'integer'), 'code: integer'],
  ])('%s is a break', (_, change, expected) => expect(after(change)).toContainEqual(expect.stringContaining(expected)));

  test.each([
    ['a new call', ({ paths, list }) => (paths['/api/new'] = { get: list })],
    ['a new optional field', ({ body }) => addField(body)],
    ['a higher limit', ({ body }) => body.properties.message.maxLength++],
    ['a new reply field', ({ reply }) => addField(reply, ['added'])],
  ])('%s is no break', (_, change) => expect(after(change)).toEqual([]));
});

describe('in an event', () => {
  const TYPE = 'application.decided';
  const after = (change) =>
    breaksAfter('event-schemas.json', eventBreaks, (schemas) => change(schemas[TYPE].properties.data, schemas));

  test.each([
    ['a removed type', (_, schemas) => delete schemas[TYPE], `${TYPE}: removed`],
    ['a new required field', (data) => addField(data, ['added']), 'added: needed'],
    ['a field that becomes optional', (data) => data.required.shift(), 'productionId: needed'],
    ['a new value', (data) => data.properties.cause.enum.push('moved'), 'cause: values'],
    ['a removed value', (data) => data.properties.cause.enum.pop(), 'cause: values'],
  ])('%s is a break', (_, change, expected) => expect(after(change)).toEqual([expect.stringContaining(expected)]));

  test('a new optional field is no break', () => expect(after((data) => addField(data))).toEqual([]));
});
