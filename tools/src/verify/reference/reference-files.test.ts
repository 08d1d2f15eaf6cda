import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { calls } from '@filmhold/contracts/calls';
import { expect, test } from 'vitest';
import { ROOT } from '../../../bootstrap/root.js';
import { openApiDocument } from './openapi.ts';
import { referenceFiles } from './reference-files.ts';

const document = JSON.parse(JSON.stringify(openApiDocument('1.0.0')));

test('the generated files are current', async () => {
  for (const { path, text } of await referenceFiles()) {
    expect(readFileSync(join(ROOT, path), 'utf8'), `${path} is stale: run \`npm run docs\``).toBe(text);
  }
});

test('the OpenAPI file has every call, and every reference in it leads somewhere', () => {
  expect(Object.values<object>(document.paths).flatMap(Object.keys)).toHaveLength(Object.keys(calls).length);
  const references = [...JSON.stringify(document).matchAll(/"\$ref":"#\/([^"]+)"/g)].map(([, path]) =>
    path!.split('/'),
  );
  expect(references).toContainEqual(['components', 'schemas', 'Production']);
  for (const path of references) expect(document).toHaveProperty(path);
});

test('a request is described as a client sends it', () => {
  const { schema } = document.paths['/api/production/apply'].post.requestBody.content['application/json'];
  expect(schema.required).toEqual(['productionId', 'position', 'message', 'contactinfo']);
  expect(document.paths['/api/conversations/{id}'].get.parameters).toMatchObject([
    { name: 'id', in: 'path', required: true },
    { name: 'peek', in: 'query', required: false },
    { name: 'before', in: 'query', required: false },
    { name: 'after', in: 'query', required: false },
  ]);
});
