import * as z from 'zod';

export const MANIFEST_FILE = 'manifest.json';

export const remoteBase = (name: string): string => `/mfe/${name}/`;

const sitePath = z.string().regex(/^\/(?![/\\])/);

const headSource = z.object({
  path: sitePath.describe("A public call that answers with a page's head. It may use the route's parameters"),
  query: z.array(z.string()).describe('The parameters of the query string that the page or its call depends on'),
  pictureSizes: z.string().optional().describe("The `sizes` of the page's main picture"),
});
export type HeadSource = z.infer<typeof headSource>;

const adminTab = z.object({
  label: z.string(),
  path: sitePath,
  order: z.number().describe("Among all the remotes' entries, lowest first"),
});
export type AdminTab = z.infer<typeof adminTab>;

const menuEntry = adminTab.extend({
  place: z
    .enum(['menu', 'bar', 'action'])
    .optional()
    .describe("In the profile menu, unless it is a link in the top bar, or a button there that a phone's menu holds"),
  for: z.enum(['user', 'admin', 'anyone']).optional().describe('Who sees it. Without it, any user'),
  badge: z
    .object({ field: z.string(), plus: z.string().optional(), one: z.string(), many: z.string() })
    .optional()
    .describe('A count in the current user, perhaps plus another, and what a screen reader calls one and several'),
});
export type MenuEntry = z.infer<typeof menuEntry>;

const navigation = z.object({
  menu: z.array(menuEntry),
  adminTabs: z.array(adminTab),
  live: z.array(z.string()).describe('The kinds of live update that its queries follow'),
});
export type Navigation = z.infer<typeof navigation>;

/** What a remote publishes beside its entry, for the shell's server to read. */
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
  navigation,
});

export type RemoteManifest = z.infer<typeof remoteManifest>;
