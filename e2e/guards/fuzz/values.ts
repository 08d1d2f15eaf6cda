import { regions } from '@filmhold/contracts/production/regions';
import { roles } from '@filmhold/contracts/production/roles';
import * as fc from 'fast-check';
import * as z from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;

/** What has a meaning to JavaScript, MongoDB, a pattern, a URL, a header or markup. */
const AWKWARD_TEXTS = [
  ['', ' ', '\0', '\ud83c', '\r\nBcc: a@example.org', '\u202e', '\u0301', 'İß', '🎬'],
  ['__proto__', 'constructor', 'toString', '$where', '$$ROOT', 'a.b', '(*[\\', '%', '%00', '</script><!--', "$'"],
  ['-1', '0', '1e400', 'NaN', '9007199254740991', '2027-02-29', '0000-01-01', '1970-01-01', '2999-12-31'],
  ['f'.repeat(24), 'https://', 'https://example.org/%', `/api/images/${'0'.repeat(24)}`, 'a '.repeat(70)],
].flat();

export const anyText = (maxLength = 40) =>
  fc.oneof(
    fc.constantFrom(...AWKWARD_TEXTS),
    fc.string({ unit: 'binary', maxLength }),
    fc.string({ unit: 'grapheme', maxLength }),
    fc.constantFrom('x', 'æ ', '🎬').map((unit) => unit.repeat(maxLength / Array.from(unit).length)),
  );

export const anyValue = fc.oneof(
  anyText(),
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom<unknown>(
    null,
    [],
    -1,
    0.5,
    1e308,
    { $gt: '' },
    { toString: 1 },
    JSON.parse('{"__proto__":{"admin":true}}'),
  ),
);

const roleId = fc.constantFrom(...roles.map(({ id }) => id));
const wholeNumber = fc.oneof(fc.integer({ min: 1, max: 50 }), fc.maxSafeNat()).map(String);
const link = fc.webPath().map((path) => `https://example.org${path}`);

/** Rules that the contracts check in code, so that JSON Schema cannot tell them. */
const byFieldName: Record<string, fc.Arbitrary<unknown>> = {
  role: roleId,
  roles: fc.array(roleId),
  location: fc.constantFrom(...regions),
  type: fc.constant(null),
  count: fc.integer({ min: 1, max: 999 }),
  amount: fc.double({ min: 0, max: 1e8, noNaN: true }),
  page: wholeNumber,
  limit: wholeNumber,
  img: fc.constant(null),
  file: fc.constant(null),
  expiresAt: fc.constantFrom(null, '2099-01-01T00:00:00+01:00', '9999-12-31T23:59:59Z', '0000-01-01T00:00:00Z'),
  from: fc.constantFrom(null, '2099-01-01'),
  to: fc.constantFrom(null, '2099-06-01'),
  sort: fc.constantFrom(null, 'shoot'),
  link: fc.option(link),
  originalLink: link,
  links: fc.array(link, { maxLength: 3 }),
  regions: fc.subarray([...regions]),
  year: fc.integer({ min: 1900, max: 2999 }),
  free: fc.constantFrom('', '2099-01-01', '2099-01-02, 1970-01-01,2999-12-31'),
  redirectTo: fc.webPath(),
  token: anyText(),
  ...Object.fromEntries(
    ['peek', 'paid', 'fixed', 'share', 'preview', 'people', 'knownFirst', 'decided'].map((flag) => [
      flag,
      fc.boolean().map(String),
    ]),
  ),
};
/** Their value in the example is what opens the door to the handler. */
const KEPT = /Id$|^(?:email|position|resume)$|password/i;

const day = fc
  .date({ min: new Date('1970-01-01'), max: new Date('2999-12-31'), noInvalidDate: true })
  .map((date) => date.toISOString().slice(0, 10));

function fitting(schema: Schema, example: unknown, name = ''): fc.Arbitrary<unknown> {
  if (example !== undefined && KEPT.test(name)) return fc.constant(example);
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map((option) => fitting(option, example, name)));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (Object.hasOwn(byFieldName, name)) {
    return example === undefined ? byFieldName[name]! : fc.oneof(fc.constant(example), byFieldName[name]!);
  }
  if (schema.properties) {
    const given = (example ?? {}) as Record<string, unknown>;
    const fields = Object.entries(schema.properties).map(([key, field]) => [
      key,
      fitting(field as Schema, given[key], key),
    ]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
  }
  if (schema.items) {
    const item = fitting(schema.items as Schema, (example as unknown[])?.[0]);
    const list = fc.array(item, { minLength: schema.minItems, maxLength: 3 });
    // An edit is refused unless it keeps the positions that have applications.
    return name === 'positions' && example ? fc.oneof(fc.constant(example), list) : list;
  }
  if (schema.format === 'date') return day;
  const types = [schema.type].flat();
  if (types.includes('boolean')) return fc.boolean();
  if (types.includes('string')) return anyText(schema.maxLength);
  return schema.type === 'null' ? fc.constant(null) : anyValue;
}

/** Values that the contract takes. */
export function validFor(contract: z.ZodType, example: unknown) {
  return fitting(z.toJSONSchema(contract, { io: 'input' }), example).filter(
    (value) => contract.safeParse(value).success,
  );
}

/** Follows the steps down into a value, and replaces what it ends at. */
function replaceWithin(value: unknown, [step, ...steps]: number[], other: unknown): unknown {
  const keys = value instanceof Object ? Object.keys(value) : [];
  if (step === undefined || keys.length === 0) return other;
  const key = keys[step % keys.length]!;
  const copy = structuredClone(value) as Record<string, unknown>;
  return Object.assign(copy, { [key]: replaceWithin(copy[key], steps, other) });
}

/** Valid but for one field, at any depth, which is missing or anything. */
export function nearly(valid: fc.Arbitrary<unknown>) {
  const steps = fc.array(fc.nat(), { minLength: 1, maxLength: 4 });
  return fc.tuple(valid, steps, fc.option(anyValue, { nil: undefined })).map((parts) => replaceWithin(...parts));
}
