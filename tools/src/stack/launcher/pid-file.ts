import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { isRunning, type ProcessIdentity } from '../../../bootstrap/process-identity.js';
import { step } from '../../../bootstrap/progress.js';
import { readJson, replaceJson } from '../../json-file.ts';
import { endProcess } from './end-process.ts';

export interface PidEntry extends ProcessIdentity {
  /** A higher layer depends on the lower ones, so it stops first. */
  layer: number;
}

export const pidFileIn = (folder: string): string => join(folder, 'processes.json');

/** Records the running processes, so that the next start can clean up after a launcher that was killed. */
export function writePidFile(folder: string, entries: PidEntry[]): void {
  if (entries.length > 0) replaceJson(pidFileIn(folder), entries);
  else rmSync(pidFileIn(folder), { force: true });
}

export async function endInOrder(entries: PidEntry[]): Promise<void> {
  const layers = Map.groupBy(
    entries.toSorted((one, other) => other.layer - one.layer),
    ({ layer }) => layer,
  );
  for (const layer of layers.values()) await Promise.all(layer.map((entry) => endProcess(entry)));
}

export async function endLeftovers(folder: string): Promise<void> {
  const left = (readJson<PidEntry[]>(pidFileIn(folder)) ?? []).filter(isRunning);
  if (left.length > 0) await step('Stopping what the last run left behind', () => endInOrder(left));
  writePidFile(folder, []);
}
