// The gateway may cache the shell's documents. A document depends only on the site's builds and settings, and on one
// page head.
import * as z from 'zod';

export const SITE_VERSION_PATH = '/internal/site-version';

export const siteVersion = z.object({
  version: z.string().describe('Changes with the build of a front end, its being down, and the settings'),
  query: z.array(z.string()).describe('The query parameters that any document depends on'),
});
export type SiteVersion = z.infer<typeof siteVersion>;

/** The shell sets these headers on a document that may be cached. */
export const pageHeaders = {
  siteVersion: 'x-filmhold-site-version',
  /** This is the URL of the call that gave the document its head, if one did. */
  headUrl: 'x-filmhold-head-url',
  headDigest: 'x-filmhold-head-digest',
} as const;
