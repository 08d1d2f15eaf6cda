import * as pages from '@filmhold/contracts/common/pages';
import type { Navigation } from '@filmhold/web-kit/remote-manifest.ts';

/** What the server tells the browser, in a JSON block. */
export interface Site {
  remotes: { name: string; entry: string; routes: { path: string; module: string }[] }[];
  /** The server has never reached some remote, so a path that no route matches may still exist. */
  incomplete: boolean;
  navigation: Navigation;
  socialUrl: string;
  operator: { name?: string; contact?: string };
  retention: { applicationMonths: number; unverifiedAccountDays: number; unusedUploadHours: number };
}

/** The scripts and style sheets of each route. The list would double a document's size, so it has an address of its own. */
export type RouteFiles = { path: string; files: string[] }[];
export const ROUTE_FILES_PATH = '/app/route-files';

/** The shell's own pages. */
export const shellPaths = { about: '/om', contact: pages.contact, privacy: pages.privacy, terms: pages.terms } as const;
