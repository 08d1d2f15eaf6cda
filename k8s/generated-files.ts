import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../tools/bootstrap/root.js';
import type { GeneratedFile } from '../tools/src/plugins.ts';
import { memorySettings } from '../tools/src/site/memory-settings.ts';

/** A Dockerfile cannot read its `ENV` from a file, so the line below its "Written by" comment is generated. */
function dockerfile(): GeneratedFile {
  const path = 'k8s/images/Dockerfile';
  const variables = Object.entries(memorySettings).map(([name, value]) => `${name}="${value}"`);
  const line = /(?<=^# Written by `npm run docs`.*\n).*/m;
  const text = readFileSync(join(ROOT, path), 'utf8');
  if (!line.test(text)) throw new Error(`${path} has lost the comment that marks its memory settings.`);
  return { path, text: text.replace(line, `ENV ${variables.join(' ')}`) };
}

export function generatedFiles(): GeneratedFile[] {
  return [dockerfile()];
}
