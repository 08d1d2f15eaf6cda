import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';

interface Node {
  source?: { value?: unknown; quasis?: { value: { cooked: string } }[] } | null;
}

interface Context {
  filename: string;
  report: (problem: { node: Node; message: string }) => void;
}

const BOUNDED = /^(?:packages\/[^/]+|services\/[^/]+|mfe-[^/]+|gateway|shell)(?=\/|$)/;

function checkoutOf(path: string): string {
  const parent = dirname(path);
  return parent === path || existsSync(join(parent, 'package-lock.json')) ? parent : checkoutOf(parent);
}

function crossesBoundary(specifier: string, file: string, root: string, own: string): boolean {
  if (specifier.startsWith('.') || isAbsolute(specifier)) {
    const target = relative(root, resolve(dirname(file), specifier));
    const workspace = BOUNDED.exec(target)?.[0];
    return workspace !== own && !workspace?.startsWith('packages/');
  }
  const name = /^@filmhold\/([^/]+)/.exec(specifier)?.[1];
  return name !== undefined && !existsSync(join(root, 'packages', name));
}

function create(context: Context): Record<string, (node: Node) => void> {
  const { filename } = context;
  const root = checkoutOf(filename);
  const own = BOUNDED.exec(relative(root, filename))?.[0];
  if (!own) return {};
  const check = (node: Node): void => {
    const specifier = node.source?.value ?? node.source?.quasis?.[0]?.value.cooked;
    if (typeof specifier !== 'string' || !crossesBoundary(specifier, filename, root, own)) return;
    context.report({ node, message: `${own} may import only its own files and packages/*, not '${specifier}'.` });
  };
  const kinds = [
    'ImportDeclaration',
    'ImportExpression',
    'ExportAllDeclaration',
    'ExportNamedDeclaration',
    'TSImportType',
  ];
  return Object.fromEntries(kinds.map((kind) => [kind, check]));
}

/** An oxlint plugin. A slice imports `packages/*` and never another slice; a package imports no slice. */
export default { meta: { name: 'filmhold' }, rules: { 'slice-boundaries': { create } } };
