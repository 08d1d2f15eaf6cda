import * as z from 'zod';

export type SettingsShape = z.ZodRawShape;
export type SettingsOf<Shape extends SettingsShape> = z.output<z.ZodObject<Shape>>;
export type Environment = Record<string, string | undefined>;

export class SettingsError extends Error {}

export const port = z.coerce.number().int().min(0).max(65_535);
export const httpUrl = z.url({ protocol: /^https?$/ }).transform((url) => url.replace(/\/+$/, ''));
export const credential = z.string().min(32);
export const toggle = z.stringbool().default(false);

export const commaList = z
  .string()
  .default('')
  .transform((list) => list.split(',').flatMap((item) => item.trim() || []));

/** `productions=http://…,profile=http://…` as a map from name to URL. */
export const namedUrls = commaList
  .transform((pairs) => Object.fromEntries(pairs.map((pair) => pair.split(/=(.*)/s, 2) as [string, string])))
  .pipe(z.record(z.string().regex(/^[a-z][a-z\d-]*$/), httpUrl));

export const processSettings = {
  PORT: port.default(8080),
  HOST: z.string().default('127.0.0.1'),
  LOG_LEVEL: z.enum(['trace', 'debug', 'info', 'warn', 'error', 'silent']).default('info'),
  PUBLIC_URL: httpUrl,
  DRAIN_SECONDS: z.coerce.number().min(0).default(0),
  OTEL_EXPORTER_OTLP_ENDPOINT: httpUrl.optional(),
  /** The share of requests that the gateway traces. */
  OTEL_TRACES_SAMPLER_ARG: z.coerce.number().min(0).max(1).default(1),
};
export type ProcessSettings = SettingsOf<typeof processSettings>;

/** A blank variable counts as unset. The error names each bad setting, and never its value. */
export function readSettings<Shape extends SettingsShape>(
  shape: Shape,
  environment: Environment = process.env,
): SettingsOf<Shape> {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const parsed = z.object(shape).safeParse(given);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path: [name = ''], message }) =>
    name in given ? `${String(name)}: ${message}` : `${String(name)} is not set`,
  );
  throw new SettingsError(`Bad settings: ${faults.join('; ')}`);
}
