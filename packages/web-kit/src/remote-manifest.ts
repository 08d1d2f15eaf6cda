import * as z from 'zod';

export const MANIFEST_FILE = 'manifest.json';

export const remoteBase = (name: string): string => `/mfe/${name}/`;

const sitePath = z.string().regex(/^\/(?![/\\])/);

const headSource = z.object({
  path: sitePath.describe("A public call that answers with a page's head. It may use the route's parameters"),
  query: z.array(z.string()).describe("The parameters of the page's query string that the call takes"),
  pictureSizes: z.string().optional().describe("The `sizes` of the page's main picture"),
});
export type HeadSource = z.infer<typeof headSource>;

/** What a remote publishes beside its entry. Shells of other releases read it, so a change only adds optional fields. */
export const remoteManifest = z.object({
  entry: sitePath,
  routes: z.array(
    z.object({
      path: sitePath.describe('A React Router pattern'),
      module: z.string().describe('The exposed module whose default export is the page'),
      files: z.array(sitePath).describe('Every script and style sheet that the page needs, the entry included'),
      head: headSource.optional().describe('Without it, the page is kept out of search engines'),
    }),
  ),
});

export type RemoteManifest = z.infer<typeof remoteManifest>;
