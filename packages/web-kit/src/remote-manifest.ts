import * as z from 'zod';

export const MANIFEST_FILE = 'manifest.json';

export const remoteBase = (name: string): string => `/mfe/${name}/`;

const sitePath = z.string().regex(/^\/(?![/\\])/);

/** What a remote publishes beside its entry. Shells of other releases read it, so a change only adds optional fields. */
export const remoteManifest = z.object({
  entry: sitePath,
  routes: z.array(
    z.object({
      path: sitePath.describe('A React Router pattern'),
      module: z.string().describe('The exposed module whose default export is the page'),
      files: z.array(sitePath).describe('Every script and style sheet that the page needs, the entry included'),
    }),
  ),
});

export type RemoteManifest = z.infer<typeof remoteManifest>;
