import { globSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../bootstrap/root.js';
import type { Options } from './options.ts';

export interface Command {
  /** Its arguments and what it does, for the help text. */
  help: [args: string, summary: string];
  takes: (keyof Options)[];
  allowPositionals?: boolean;
  load: () => Promise<(options: Options, words: string[]) => Promise<void>>;
}

export interface GeneratedFile {
  /** Relative to the checkout. */
  path: string;
  text: string;
}

/** What a folder that builds on the tools adds to the `filmhold` command. Its `filmhold-plugin.ts` exports it. */
export interface Plugin {
  commands: Record<string, Command>;
  /** Written by `npm run docs`. A test fails while one is stale. */
  generatedFiles: () => Promise<GeneratedFile[]>;
}

export function loadPlugins(): Promise<Plugin[]> {
  const files = globSync('*/filmhold-plugin.ts', { cwd: ROOT }).toSorted();
  return Promise.all(files.map(async (file) => ((await import(join(ROOT, file))) as { plugin: Plugin }).plugin));
}
