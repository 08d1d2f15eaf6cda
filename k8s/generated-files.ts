import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@filmhold/tools/bootstrap/root';
import type { GeneratedFile } from '@filmhold/tools/plugins';
import { slices } from '@filmhold/tools/slices';
import { memorySettings } from '@filmhold/tools/stack/memory-settings';
import { topologyOf } from '@filmhold/tools/stack/topology';

/** A hand-written file with one generated part. */
function withPartReplaced(path: string, part: RegExp, replacement: string): GeneratedFile {
  const text = readFileSync(join(ROOT, path), 'utf8');
  if (!part.test(text)) throw new Error(`${path} has lost its generated part, ${part}.`);
  return { path, text: text.replace(part, replacement) };
}

/** A Dockerfile cannot read its `ENV` from a file, so the line below its "Written by" comment is generated. */
function dockerfile(): GeneratedFile {
  const variables = Object.entries(memorySettings).map(([name, value]) => `${name}="${value}"`);
  const line = /(?<=^# Written by `npm run docs`.*\n).*/m;
  return withPartReplaced('k8s/images/Dockerfile', line, `ENV ${variables.join(' ')}`);
}

function valuesSchema(): GeneratedFile {
  const sliceNames = /(?<="sliceName": \{\s*"enum": )\[[^\]]*\]/;
  return withPartReplaced('k8s/chart/values.schema.json', sliceNames, JSON.stringify(slices.map(({ name }) => name)));
}

function topology(): GeneratedFile {
  const header = [
    "# Who talks to whom. Each slice's settings, Secrets and NetworkPolicy follow from this.",
    "# Written by `npm run docs` from tools/src/stack/site/topology.ts and the contracts' `askedBy`.",
  ];
  const entries = slices.flatMap((slice) => [
    `${slice.name}:`,
    ...Object.entries(topologyOf(slice)).map(
      ([key, value]) => `  ${key}: ${JSON.stringify(value).replaceAll('"', '')}`,
    ),
  ]);
  return { path: 'k8s/chart/files/topology.yaml', text: [...header, ...entries].join('\n') };
}

export function generatedFiles(): GeneratedFile[] {
  return [dockerfile(), valuesSchema(), topology()];
}
