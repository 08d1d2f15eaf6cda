import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * What each folder or file imports among its siblings. Keys are paths, and a folder's ends in a slash. A loose file is
 * a node of its own, so `service.ts` can lie above the folders, `deps.ts` below them, and no loop can hide in either.
 */
export type FolderGraph = Map<string, Set<string>>;

export const TEST_FILE = /\.test\.[jt]sx?$|(?:^|\/)test\//;

// oxlint gives a rule the syntax tree of one file only, so the other files are searched as text.
const RELATIVE_IMPORT = /\b(?:from\s*|import\s*\(?\s*)['"`](\.\.?\/[^'"`]*)['"`]/g;
const COMMENT = /^\s*(?:\/\/.*|\/\*[\s\S]*?\*\/)/gm;

export const isFolder = (node: string): boolean => node.endsWith('/');

/** The two siblings that an import connects: `a/b/c.ts` and `a/d.ts` give `a/b/` and `a/d.ts`. */
export function siblingsOf(file: string, specifier: string): [from: string, to: string] {
  const from = file.split(/(?<=\/)/);
  const to = join(dirname(file), specifier).split(/(?<=\/)/);
  const depth = from.findIndex((part, index) => part !== to[index]) + 1;
  return [from.slice(0, depth).join(''), to.slice(0, depth).join('')];
}

export function readFolderGraph(checkout: string, folder: string): FolderGraph {
  const graph: FolderGraph = new Map();
  const exclude = ['**/node_modules', '**/dist'];
  const files = globSync(`${folder}/**/*.{ts,tsx,js}`, { cwd: checkout, exclude });
  for (const file of files.filter((path) => !TEST_FILE.test(path)).toSorted()) {
    const code = readFileSync(join(checkout, file), 'utf8').replace(COMMENT, '');
    for (const [, specifier = ''] of code.matchAll(RELATIVE_IMPORT)) {
      const [from, to] = siblingsOf(file, specifier);
      graph.set(from, (graph.get(from) ?? new Set<string>()).add(to));
    }
  }
  return graph;
}

/** The shortest chain of imports from `start` to a node that `isGoal` accepts, both ends included. */
export function findChain(graph: FolderGraph, start: string, isGoal: (node: string) => boolean): string[] | undefined {
  const chains = new Map([[start, [start]]]);
  // The loop also visits the entries that it adds, which makes it a breadth-first search.
  for (const [node, chain] of chains) {
    if (isGoal(node)) return chain;
    for (const next of graph.get(node) ?? []) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}
