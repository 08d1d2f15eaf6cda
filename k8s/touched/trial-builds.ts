import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import { lastLines } from '@filmhold/tools/bootstrap/problem';
import { run } from '@filmhold/tools/bootstrap/run';
import type { Slice } from '@filmhold/tools/slices';
import { STAMP } from '@filmhold/tools/stack/build-slices';
import { type BuildPart, usedPackagesFile } from '@filmhold/tools/stack/used-packages';
import { checkOut } from './checkout.ts';

export interface TrialBuild {
  /** Of the names and bytes of its files. */
  hash: string;
  usedPackages: string[];
}

/** Checkouts and builds of a repository's commits, each made once, in a temporary folder. */
export interface TrialBuilds extends AsyncDisposable {
  repository: string;
  checkout: (tree: string) => Promise<string>;
  /** Resolves to nothing if the slice does not build there. */
  build: (tree: string, slice: Slice) => Promise<TrialBuild | undefined>;
}

/** Not through `bin/filmhold.js`, which would install the commit's packages over the borrowed ones. */
const BUILD = `
  const { main } = await import('./tools/src/main.ts');
  await main(['build', '--only', process.argv[1]]).catch(({ message }) => {
    console.error(message);
    process.exitCode = 1;
  });
  // Not at once: just after busy work, process.exit can hang.
  setTimeout(() => process.exit(), 1000).unref();`;

function hashOfBuild(dist: string): string {
  const files = readdirSync(dist, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(dist, join(parentPath, name)))
    .filter((file) => file !== STAMP);
  const hash = createHash('sha256');
  for (const file of files.toSorted()) hash.update(`${file}\0`).update(readFileSync(join(dist, file)));
  return hash.digest('hex');
}

export async function buildIn(checkout: string, { name, kind, workspace }: Slice): Promise<TrialBuild | undefined> {
  const { ok, output } = await run(process.execPath, ['--input-type=module', '--eval', BUILD, name], { cwd: checkout });
  if (!ok) {
    console.error(
      `${name} counts as touched, since it does not build at ${basename(checkout)}:\n${lastLines(output, 5)}`,
    );
    return undefined;
  }
  const parts: BuildPart[] = kind === 'front-end' ? ['server', 'web', 'html'] : ['server'];
  return {
    hash: hashOfBuild(join(checkout, workspace, 'dist')),
    usedPackages: parts.flatMap((part): string[] =>
      JSON.parse(readFileSync(usedPackagesFile(checkout, name, part), 'utf8')),
    ),
  };
}

function cached<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

export async function openTrialBuilds(repository: string): Promise<TrialBuilds> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'filmhold-touched-')));
  const checkouts = new Map<string, Promise<string>>();
  const builds = new Map<string, Promise<TrialBuild | undefined>>();

  const checkout = (tree: string): Promise<string> =>
    cached(checkouts, tree, async () => {
      await checkOut(repository, tree, join(folder, tree));
      return join(folder, tree);
    });
  return {
    repository,
    checkout,
    build: (tree, slice) => cached(builds, `${tree} ${slice.name}`, async () => buildIn(await checkout(tree), slice)),
    [Symbol.asyncDispose]: () => rm(folder, { recursive: true, force: true, maxRetries: 10 }),
  };
}
