import type * as z from 'zod';

export type Schema = z.core.JSONSchema.JSONSchema;

/** Who writes the value: a request is written by the old side and read by the new, and a reply the other way. */
export type Writer = 'old' | 'new';

const AT_MOST = ['maxLength', 'maxItems', 'maximum', 'exclusiveMaximum'] as const;
const AT_LEAST = ['minLength', 'minItems', 'minimum', 'exclusiveMinimum'] as const;

/** The alternatives of a schema, each with one type at most. */
function optionsOf(schema: Schema): Schema[] {
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return options.flatMap(optionsOf);
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

const valuesOf = (schema: Schema): unknown[] | undefined =>
  schema.enum ?? ('const' in schema ? [schema.const] : undefined);

function takesType({ type: read }: Schema, { type: written }: Schema): boolean {
  return read === undefined || read === written || (read === 'number' && written === 'integer');
}

function boundBreaks(written: Schema, read: Schema): string[] {
  const known = valuesOf(read);
  return [
    ...AT_MOST.filter((bound) => Number(written[bound] ?? Infinity) > Number(read[bound] ?? Infinity)),
    ...AT_LEAST.filter((bound) => Number(written[bound] ?? -Infinity) < Number(read[bound] ?? -Infinity)),
    // A named format stands for its pattern, whose spelling changes with zod's releases.
    ...(read.format ? (['format'] as const) : (['pattern'] as const)).filter(
      (rule) => read[rule] && read[rule] !== written[rule],
    ),
    ...(known && !valuesOf(written)?.every((value) => known.includes(value)) ? ['values'] : []),
  ];
}

function breaksWithin(written: Schema, read: Schema, writer: Writer, path: string): string[] {
  const [old, current] = writer === 'old' ? [written, read] : [read, written];
  const breaks = boundBreaks(written, read).map((rule) => `${path}: ${rule} changed`);
  for (const name of read.required ?? []) {
    if (!written.required?.includes(name)) breaks.push(`${path}.${name}: needed, but may be absent`);
  }
  for (const [name, field] of Object.entries(old.properties ?? {})) {
    const now = current.properties?.[name];
    breaks.push(
      ...(now ? schemaBreaks(field as Schema, now as Schema, writer, `${path}.${name}`) : [`${path}.${name}: removed`]),
    );
  }
  for (const part of ['items', 'additionalProperties'] as const) {
    if (typeof old[part] !== 'object') continue;
    breaks.push(...schemaBreaks(old[part] as Schema, (current[part] ?? {}) as Schema, writer, `${path}[]`));
  }
  return breaks;
}

/** Each way in which a value that one side may write is one that the other cannot read. The schemas have no `$ref`. */
export function schemaBreaks(old: Schema, current: Schema, writer: Writer, path: string): string[] {
  const [written, read] = writer === 'old' ? [old, current] : [current, old];
  return optionsOf(written).flatMap((option) => {
    const tries = optionsOf(read)
      .filter((candidate) => takesType(candidate, option))
      .map((candidate) => breaksWithin(option, candidate, writer, path));
    return (
      tries.toSorted((a, b) => a.length - b.length)[0] ?? [
        `${path}: ${String(option.type ?? 'anything')} cannot be read`,
      ]
    );
  });
}
