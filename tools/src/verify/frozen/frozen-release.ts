import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../bootstrap/root.js';

export const FROZEN = join(ROOT, 'tools/test/frozen');

export type FrozenFile = 'site.backup' | 'site.json' | 'events.json' | 'openapi.json' | 'event-schemas.json';

/** What the site answered just before its backup was taken. */
export interface Reading {
  /** This is the address of the user who asked. A visitor has none. */
  as?: string;
  path: string;
  /** The JSON, or the SHA-256 of a file. */
  reply: unknown;
}

export interface FrozenSite {
  url: string;
  password: string;
  /** The sessions, by address. */
  cookies: Record<string, string>;
  /** For those with a second factor, by address. */
  recoveryCodes?: Record<string, string>;
  /** This person has signed up, and the mail with their link has yet to leave. */
  waiting: string;
  ids: Record<'productionId' | 'applicationId' | 'conversationId', string>;
  readings: Reading[];
}

export const frozenVersions = (): string[] =>
  readdirSync(FROZEN, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

export const frozenPath = (version: string, file: FrozenFile): string => join(FROZEN, version, file);

export const readFrozen = (version: string, file: FrozenFile): string =>
  readFileSync(frozenPath(version, file), 'utf8');
