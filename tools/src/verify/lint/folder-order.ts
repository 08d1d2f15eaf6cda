import { basename, dirname, join } from 'node:path';
import { findChain, type FolderGraph, isFolder, readFolderGraph, siblingsOf, TEST_FILE } from './folder-graph.ts';
import { importRule, SLICE_OR_PACKAGE } from './import-rule.ts';

/** The bottom layers of a `src/` folder, each with the folders that it may import. */
const BOTTOM_LAYERS = new Map([
  ['model/', []],
  ['store/', ['model/']],
  ['shared/', ['model/']],
]);

/** Each slice or package is read once in a run. */
const graphs = new Map<string, FolderGraph>();

const nameOf = (node: string): string => basename(node) + (isFolder(node) ? '/' : '');
const describeChain = (chain: string[]): string => chain.map(nameOf).join(' -> ');

function layerProblem(graph: FolderGraph, from: string, to: string): string | undefined {
  const allowed = basename(dirname(from)) === 'src' && BOTTOM_LAYERS.get(nameOf(from));
  if (!allowed) return undefined;
  const chain = findChain(graph, to, (node) => isFolder(node) && node !== from && !allowed.includes(nameOf(node)));
  const rule = allowed.length > 0 ? `no folder but ${allowed.join(', ')}` : 'no other folder';
  return chain && `${nameOf(from)} may import ${rule}: ${describeChain([from, ...chain])}`;
}

function loopProblem(graph: FolderGraph, from: string, to: string): string | undefined {
  // A loop between files alone is left to import/no-cycle.
  if (!isFolder(from) && !isFolder(to)) return undefined;
  const wayBack = findChain(graph, to, (node) => node === from);
  return wayBack && `Folders depend one way, but ${dirname(from)} has a loop: ${describeChain([from, ...wayBack])}`;
}

/** Sibling folders form no loop, at any depth, and the bottom layers import no feature. Tests may import anything. */
export const folderOrder = importRule((file, checkout) => {
  const folder = (SLICE_OR_PACKAGE.exec(file) ?? /^(?:tools|k8s)(?=\/)/.exec(file))?.[0];
  if (!folder || TEST_FILE.test(file)) return undefined;
  const graph = graphs.get(join(checkout, folder)) ?? readFolderGraph(checkout, folder);
  graphs.set(join(checkout, folder), graph);
  return (specifier) => {
    if (!specifier.startsWith('.')) return undefined;
    const [from, to] = siblingsOf(file, specifier);
    return layerProblem(graph, from, to) ?? loopProblem(graph, from, to);
  };
});
