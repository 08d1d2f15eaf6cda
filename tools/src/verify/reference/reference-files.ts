import { extname, join } from 'node:path';
import { format } from 'oxfmt';
import { ROOT } from '../../../bootstrap/root.js';
import { readJson } from '../../json-file.ts';
import { type GeneratedFile, loadPlugins } from '../../plugins.ts';
import { eventList } from './event-list.ts';
import { openApiDocument } from './openapi.ts';

/** Every generated file, formatted as the format check wants it. */
export async function referenceFiles(): Promise<GeneratedFile[]> {
  const version = readJson<{ version: string }>(join(ROOT, 'package.json'))?.version ?? '';
  const style = readJson<Parameters<typeof format>[2]>(join(ROOT, '.oxfmtrc.json'));
  const fromPlugins = await Promise.all((await loadPlugins()).map((plugin) => plugin.generatedFiles()));
  const files = [
    { path: 'docs/openapi.json', text: JSON.stringify(openApiDocument(version)) },
    { path: 'docs/events.md', text: eventList() },
    ...fromPlugins.flat(),
  ];
  return Promise.all(
    files.map(async ({ path, text }) => ({
      path,
      text: extname(path) ? (await format(path, text, style)).code : text,
    })),
  );
}
