import { globSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from '@commander-js/extra-typings';
import { ROOT } from '../bootstrap/root.js';

export interface GeneratedFile {
  /** The path is relative to the checkout. */
  path: string;
  text: string;
}

/** A workspace that builds on the tools exports this from its `filmhold-plugin.ts`, so the tools need not import it. */
export interface Plugin {
  addCommands: (program: Command) => void;
  /** `npm run docs` writes these files, and a test fails while one is stale. */
  generatedFiles: () => Promise<GeneratedFile[]>;
}

export function loadPlugins(): Promise<Plugin[]> {
  const files = globSync('*/filmhold-plugin.ts', { cwd: ROOT }).toSorted();
  return Promise.all(files.map(async (file) => ((await import(join(ROOT, file))) as { plugin: Plugin }).plugin));
}
