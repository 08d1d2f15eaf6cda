import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { readJson } from '../../json-file.ts';

const NOT_AN_INPUT = /^(?:\..*|node_modules|dist|test|.*\.test\.tsx?|.*\.md)$/;

type Manifest = Partial<Record<'dependencies' | 'devDependencies', Record<string, string>>>;

export function isInput(path: string): boolean {
  return !path.split('/').some((part) => NOT_AN_INPUT.test(part));
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => isInput(name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name)));
}

/** A workspace's folder, and those of the packages that it uses, directly or not. */
export function sourceFolders(root: string, workspace: string): string[] {
  const folders = new Set([join(root, workspace)]);
  for (const folder of folders) {
    const manifest = readJson<Manifest>(join(folder, 'package.json'));
    for (const name of Object.keys({ ...manifest?.dependencies, ...manifest?.devDependencies })) {
      if (name.startsWith('@filmhold/')) folders.add(join(root, name.replace('@filmhold', 'packages')));
    }
  }
  return [...folders];
}

/** The hash covers all that can change the workspace's build, including the build's own code. */
export function hashOfInputs(root: string, workspace: string): string {
  const sources = [...sourceFolders(root, workspace), import.meta.dirname].flatMap(filesIn);
  const hash = createHash('sha256');
  for (const file of [...sources.toSorted(), join(root, 'package-lock.json'), join(root, 'tsconfig.json')]) {
    hash.update(`${relative(root, file)}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}
