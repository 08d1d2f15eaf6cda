import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { isRunning, type ProcessIdentity } from '../../bootstrap/process-identity.js';
import { step } from '../../bootstrap/progress.js';
import { readJson, replaceJson } from '../json-file.ts';
import { endProcess } from './end-process.ts';

export interface LedgerEntry extends ProcessIdentity {
  /** Higher layers stand on lower ones, and stop before them. */
  layer: number;
}

export const ledgerIn = (folder: string): string => join(folder, 'processes.json');

/** Notes what runs now, so that the next start can clean up after a launcher that was killed. */
export function writeLedger(folder: string, entries: LedgerEntry[]): void {
  if (entries.length > 0) replaceJson(ledgerIn(folder), entries);
  else rmSync(ledgerIn(folder), { force: true });
}

export async function endInOrder(entries: LedgerEntry[]): Promise<void> {
  const layers = Map.groupBy(
    entries.toSorted((one, other) => other.layer - one.layer),
    ({ layer }) => layer,
  );
  for (const layer of layers.values()) await Promise.all(layer.map((entry) => endProcess(entry)));
}

export async function endLeftovers(folder: string): Promise<void> {
  const left = (readJson<LedgerEntry[]>(ledgerIn(folder)) ?? []).filter(isRunning);
  if (left.length > 0) await step('Stopping what the last run left behind', () => endInOrder(left));
  writeLedger(folder, []);
}
