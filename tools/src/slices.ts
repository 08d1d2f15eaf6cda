import { join } from 'node:path';
import { serviceNames } from '@filmhold/contracts/common/services';
import { Problem } from '../bootstrap/problem.js';
import { ROOT } from '../bootstrap/root.js';

export const remoteNames = ['productions', 'profile', 'messages'] as const;

/** A slice is a process that is built, tested and released alone. */
export interface Slice {
  name: string;
  kind: 'gateway' | 'front-end' | 'service';
  /** This path is relative to the checkout. */
  workspace: string;
  folder: string;
  entry: string;
}

function slice(name: string, kind: Slice['kind'], workspace = name): Slice {
  const folder = join(ROOT, workspace);
  return { name, kind, workspace, folder, entry: join(folder, kind === 'front-end' ? 'server' : 'src', 'main.ts') };
}

export const slices: Slice[] = [
  slice('gateway', 'gateway'),
  slice('shell', 'front-end'),
  ...remoteNames.map((name) => slice(`mfe-${name}`, 'front-end')),
  ...serviceNames.map((name) => slice(name, 'service', `services/${name}`)),
];

export const backEnd = slices.filter(({ kind }) => kind !== 'front-end');

export function findSlice(nameOrFolder: string): Slice | undefined {
  return slices.find(({ name, workspace }) => [name, workspace, `${workspace}/`].includes(nameOrFolder));
}

/** Finds the slices in an option that may be repeated or hold a comma-separated list. */
export function slicesNamed(option: string[]): Slice[] {
  return option
    .flatMap((list) => list.split(','))
    .map((name) => {
      const found = findSlice(name);
      if (found) return found;
      throw new Problem(`There is no slice "${name}". The slices: ${slices.map((known) => known.name).join(', ')}.`);
    });
}
