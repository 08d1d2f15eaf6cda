import * as z from 'zod';

/** The manifest needs no credential, since it holds nothing that the API's documentation does not. */
export const SERVICE_MANIFEST_PATH = '/internal/manifest';

/** A service tells the gateway about itself in this manifest. */
export const serviceManifest = z.object({
  prefixes: z.array(z.string()),
  cached: z.record(z.string(), z.enum(['everyone', 'visitors'])).describe("Each cached call's `shared`"),
  queries: z
    .record(z.string(), z.array(z.string()))
    .default({})
    .describe('The parameters that each cached call reads. A call that is not named is cached under its whole URL'),
  badges: z.record(z.string(), z.string()).describe('The internal call behind each field of the current user'),
  live: z.array(z.string()).describe('Its kinds of live update'),
});

export type ServiceManifest = z.infer<typeof serviceManifest>;
