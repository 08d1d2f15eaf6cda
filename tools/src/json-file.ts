import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

export function readJson<Content>(path: string): Content | undefined {
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Content) : undefined;
}

/** Replaces the file atomically, so a reader sees the old content or the new, never a part. */
export function replaceJson(path: string, content: unknown, mode = 0o644): void {
  writeFileSync(`${path}.next`, `${JSON.stringify(content, null, 2)}\n`, { mode });
  renameSync(`${path}.next`, path);
}
