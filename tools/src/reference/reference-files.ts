import { join } from 'node:path';
import { format } from 'oxfmt';
import { ROOT } from '../../bootstrap/root.js';
import { readJson } from '../json-file.ts';
import { eventList } from './event-list.ts';
import { openApiDocument } from './openapi.ts';

/** The generated pages, formatted as the format check wants them. Their paths are relative to the checkout. */
export async function referenceFiles(): Promise<{ path: string; text: string }[]> {
  const version = readJson<{ version: string }>(join(ROOT, 'package.json'))?.version ?? '';
  const style = readJson<Parameters<typeof format>[2]>(join(ROOT, '.oxfmtrc.json'));
  const sources = { 'docs/openapi.json': JSON.stringify(openApiDocument(version)), 'docs/events.md': eventList() };
  return Promise.all(
    Object.entries(sources).map(async ([path, source]) => ({ path, text: (await format(path, source, style)).code })),
  );
}
