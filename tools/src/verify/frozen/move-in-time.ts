import { type Archive, packArchive } from '@filmhold/service-kit/backup/archive';
import { EXACT } from '@filmhold/service-kit/backup/collections';
import type { Entry } from '@filmhold/service-kit/backup/part';
import { BSON } from 'mongodb';
import { openBackup, writeBackup } from '../../operator/backup-file.ts';

const INSTANT = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z/g;

export function moveInstants(text: string, ms: number): string {
  return text.replace(INSTANT, (instant) => new Date(Date.parse(instant) + ms).toISOString());
}

function moved(value: unknown, ms: number): unknown {
  if (value instanceof Date) return new Date(value.getTime() + ms);
  if (typeof value === 'string') return moveInstants(value, ms);
  if (Array.isArray(value)) return value.map((item) => moved(item, ms));
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value as object).map(([key, field]) => [key, moved(field, ms)]));
}

async function* movedEntries(entries: AsyncIterable<Entry>, ms: number): AsyncGenerator<Entry> {
  for await (const { head, body } of entries) {
    const document = head.kind === 'document' && (moved(BSON.deserialize(body, EXACT), ms) as BSON.Document);
    yield { head, body: document ? Buffer.from(BSON.serialize(document)) : body };
  }
}

/**
 * Copies a backup with every instant in it moved, as if it had been taken just now, so that nothing in it has expired.
 * Resolves to how far.
 */
export async function copyToNow(from: string, to: string): Promise<number> {
  const { parts, ...header } = await openBackup(from);
  const ms = Date.now() - Number.parseInt(header.time) * 1000;
  async function* movedParts(): Archive['parts'] {
    for await (const { service, entries } of parts) yield { service, entries: movedEntries(entries, ms) };
  }
  await writeBackup(to, packArchive({ ...header, parts: movedParts() }));
  return ms;
}
