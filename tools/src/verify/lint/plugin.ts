// oxlint's own rules see only an import's text, so these three, which need to know where it leads, are ours.
// dependency-cruiser does not replace them: it misses a loop between folders that passes through a subfolder.
import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { findLoop } from './folder-graph.ts';

interface Node {
  source?: { value?: unknown; quasis?: { value: { cooked: string } }[] } | null;
}

interface Context {
  cwd: string;
  filename: string;
  report: (problem: { node: Node; message: string }) => void;
}

/** Says what is wrong with one relative import. The paths are relative to the checkout, where oxlint must run. */
type Check = (file: string, target: string, workspace: string) => string | undefined;

const WORKSPACE = /^(?:(?:packages|services)\/)?[^/]+\//;
/** A folder under a service's `src/` is a module if it has an `index.ts`. */
const MODULE = /^services\/[^/]+\/src\/[^/]+\//;
const IMPORT_NODES = [
  'ImportDeclaration',
  'ImportExpression',
  'ExportAllDeclaration',
  'ExportNamedDeclaration',
  'TSImportType',
];

function relativeImportRule(check: Check): object {
  return {
    create(context: Context) {
      const file = relative(context.cwd, context.filename);
      const workspace = WORKSPACE.exec(file)?.[0];
      const visit = (node: Node): void => {
        const specifier = node.source?.value ?? node.source?.quasis?.[0]?.value.cooked;
        if (!workspace || typeof specifier !== 'string' || !specifier.startsWith('.')) return;
        const message = check(file, join(dirname(file), specifier), workspace);
        if (message) context.report({ node, message });
      };
      return Object.fromEntries(IMPORT_NODES.map((kind) => [kind, visit]));
    },
  };
}

export default {
  meta: { name: 'filmhold' },
  rules: {
    'stay-in-workspace': relativeImportRule((_, target, workspace) =>
      target.startsWith(workspace)
        ? undefined
        : `A relative import may not leave ${workspace}. Import a package by name.`,
    ),
    'enter-module-by-index': relativeImportRule((file, target) => {
      const module = MODULE.exec(target)?.[0];
      if (!module || file.startsWith(module) || file.includes('.test.') || target === `${module}index.ts`) return;
      return existsSync(`${module}index.ts`)
        ? `Import this from ${module}index.ts, the module's interface.`
        : undefined;
    }),
    'no-folder-loop': relativeImportRule((file, target, workspace) => {
      const loop = findLoop(file, target, workspace);
      return loop && `Folders must depend one way, but this import closes a loop: ${loop.join(' -> ')}`;
    }),
  },
};
