import type { Call } from '@filmhold/contracts/common/call';
import * as fc from 'fast-check';
import { picture } from '../scene.ts';
import { formWith, type Input } from '../send.ts';
import { anyText, anyValue, nearly, validFor } from './values.ts';

const mostly = <Value>(usual: fc.Arbitrary<Value>, other: fc.Arbitrary<Value>) =>
  fc.oneof({ arbitrary: usual, weight: 4 }, other);

// A URL cannot hold half a surrogate pair, and fetch resolves a segment of dots or none before it sends.
const segment = anyText().map((text) => text.toWellFormed().replace(/^\.*$/, '-'));
const headerText = fc.string({ minLength: 12 });

const SIGNATURES = [
  '%PDF-1.4',
  '{\\rtf',
  'PK\x03\x04',
  '\xff\xd8\xff',
  'GIF89a',
  'II*\0',
  '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1',
];
const fileBytes = fc.oneof(
  fc.constant(picture),
  fc.tuple(fc.nat(picture.length - 1), fc.nat(255)).map(([at, byte]) => picture.with(at, byte)),
  fc.nat(picture.length).map((length) => picture.slice(0, length)),
  fc
    .tuple(fc.constantFrom(...SIGNATURES), fc.uint8Array({ maxLength: 600, size: 'max' }))
    .map(([signature, rest]) => Uint8Array.of(...Buffer.from(signature, 'latin1'), ...rest)),
);

function bodiesFor({ body, upload }: Call, example: unknown): fc.Arbitrary<unknown> {
  const anything = fc.oneof(anyValue, fc.uint8Array());
  if (upload)
    return mostly(
      fc.tuple(fileBytes, anyText(300)).map((file) => formWith(upload, ...file)),
      anything,
    );
  if (!body) return fc.constant(undefined);
  const valid = validFor(body, example);
  return mostly(fc.oneof(valid, nearly(valid)), anything);
}

function queriesFor({ query }: Call, example: unknown): fc.Arbitrary<object> {
  if (!query) return fc.constant({});
  const valid = validFor(query, example);
  const names = fc.constantFrom(...Object.keys(query.shape).flatMap((name) => [name, `${name}[$ne]`]), '__proto__');
  const anything = fc.dictionary(names, anyText(), { maxKeys: 3 });
  const withAnything = fc.tuple(valid, anything).map(([given, more]) => ({ ...(given as object), ...more }));
  return fc.oneof(valid as fc.Arbitrary<object>, withAnything);
}

/** Valid, nearly valid and arbitrary requests for a call. Most keep the real ids of the example. */
export function inputsFor(call: Call, example: Input): fc.Arbitrary<Input> {
  const params = Object.entries(example.params ?? {}).map(([name, real]) => [name, mostly(fc.constant(real), segment)]);
  return fc.record({
    params: fc.record(Object.fromEntries(params) as Record<string, fc.Arbitrary<string>>),
    query: queriesFor(call, example.query),
    body: bodiesFor(call, example.body),
    headers: mostly<Record<string, string>>(
      fc.constant({}),
      fc.dictionary(fc.constantFrom('idempotency-key', 'content-type', 'content-encoding'), headerText, { maxKeys: 2 }),
    ),
  });
}
