// The shell's server asks a remote for the HTML of a public page, and puts its own frame around it.
import * as z from 'zod';

export const PAGE_HTML_PATH = '/internal/page-html';

export const pageRequest = z.object({
  route: z.string().describe("The route's pattern"),
  url: z.string().describe("The page's path and query string"),
  files: z.array(z.string()).describe('The files that the document names. A build that has others refuses'),
  firstData: z.record(z.string(), z.unknown()).describe("A visitor's replies to the page's first calls, by URL"),
});
export type PageRequest = z.infer<typeof pageRequest>;

/** A front end's build has its renderer here, beside the folders `web` and `server`. */
export const HTML_FOLDER = 'html';
export const RENDERER_FILE = 'renderer.mjs';
