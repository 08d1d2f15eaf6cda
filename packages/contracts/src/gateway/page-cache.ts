// How the shell lets the gateway cache its documents. One is made from the site's builds and settings, and from one head.
import * as z from 'zod';

export const SITE_VERSION_PATH = '/internal/site-version';

export const siteVersion = z.object({
  version: z.string().describe('Changes with the build of a front end, its being down, and the settings'),
  query: z.array(z.string()).describe('The query parameters that any document depends on'),
});
export type SiteVersion = z.infer<typeof siteVersion>;

/** On a document that may be cached. */
export const pageHeaders = {
  siteVersion: 'x-filmhold-site-version',
  /** The URL of the call that gave its head, if one did. */
  headUrl: 'x-filmhold-head-url',
  headDigest: 'x-filmhold-head-digest',
} as const;
