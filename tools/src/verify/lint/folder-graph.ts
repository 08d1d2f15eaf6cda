import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * What each folder or file imports among its siblings. Keys are paths, and a folder's ends in a slash. A loose file is
 * a node of its own, so `service.ts` can lie above the folders, `deps.ts` below them, and no loop can hide in either.
 */
type FolderGraph = Map<string, Set<string>>;

/** Tests may import anything in their workspace. */
const TEST_FILE = /\.(?:test|spec)\.[jt]sx?$|\/test\//;
// oxlint gives a rule the syntax tree of one file only, so the other files are searched as text.
const RELATIVE_IMPORT = /\b(?:from\s*|import\s*\(?\s*)['"`](\.\.?\/[^'"`]*)['"`]/g;
const COMMENT = /^\s*(?:\/\/.*|\/\*[\s\S]*?\*\/)/gm;

/** Each workspace is read once in a run. */
const graphs = new Map<string, FolderGraph>();

/** The two siblings that an import connects: `a/b/c.ts` and `a/d.ts` give `a/b/` and `a/d.ts`. */
function siblingsOf(file: string, target: string): [from: string, to: string] {
  const [from, to] = [file.split(/(?<=\/)/), target.split(/(?<=\/)/)];
  const depth = from.findIndex((part, index) => part !== to[index]) + 1;
  return [from.slice(0, depth).join(''), to.slice(0, depth).join('')];
}

function readGraph(workspace: string): FolderGraph {
  const graph: FolderGraph = new Map();
  const files = globSync(`${workspace}**/*.{ts,tsx,js}`, { exclude: ['**/node_modules', '**/dist'] });
  for (const file of files.filter((path) => !TEST_FILE.test(path)).toSorted()) {
    for (const [, specifier = ''] of readFileSync(file, 'utf8').replace(COMMENT, '').matchAll(RELATIVE_IMPORT)) {
      const [from, to] = siblingsOf(file, join(dirname(file), specifier));
      graph.set(from, (graph.get(from) ?? new Set<string>()).add(to));
    }
  }
  return graph;
}

/** The names along the shortest loop between sibling folders that this import is part of, if there is one. */
export function findLoop(file: string, target: string, workspace: string): string[] | undefined {
  const [from, to] = siblingsOf(file, target);
  // A loop between files alone is left to import/no-cycle.
  if (TEST_FILE.test(file) || !(from.endsWith('/') || to.endsWith('/'))) return undefined;
  const graph = graphs.get(workspace) ?? readGraph(workspace);
  graphs.set(workspace, graph);

  const chains = new Map([[to, [from, to]]]);
  // The loop also visits the entries that it adds, which makes it a breadth-first search.
  for (const [node, chain] of chains) {
    if (node === from) return chain.map((path) => path.slice(dirname(from).length + 1));
    for (const next of graph.get(node) ?? []) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}
