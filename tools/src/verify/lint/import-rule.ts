import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

interface Node {
  source?: { value?: unknown; quasis?: { value: { cooked: string } }[] } | null;
}

interface Context {
  filename: string;
  report: (problem: { node: Node; message: string }) => void;
}

export interface Rule {
  create: (context: Context) => Record<string, (node: Node) => void>;
}

/** Says what is wrong with one import, if anything. */
export type ImportCheck = (specifier: string) => string | undefined;

/** Matches the folder of a slice or a package at the start of a path. */
export const SLICE_OR_PACKAGE = /^(?:packages\/[^/]+|services\/[^/]+|mfe-[^/]+|gateway|shell)(?=\/|$)/;

const IMPORT_NODES = [
  'ImportDeclaration',
  'ImportExpression',
  'ExportAllDeclaration',
  'ExportNamedDeclaration',
  'TSImportType',
];

function checkoutOf(path: string): string {
  const parent = dirname(path);
  return parent === path || existsSync(join(parent, 'package-lock.json')) ? parent : checkoutOf(parent);
}

/** A rule that checks every kind of import. `checkFor` gets each file's path within the checkout, and may skip it. */
export function importRule(checkFor: (file: string, checkout: string) => ImportCheck | undefined): Rule {
  return {
    create(context) {
      const checkout = checkoutOf(context.filename);
      const check = checkFor(relative(checkout, context.filename), checkout);
      if (!check) return {};
      const visit = (node: Node): void => {
        const specifier = node.source?.value ?? node.source?.quasis?.[0]?.value.cooked;
        const message = typeof specifier === 'string' && check(specifier);
        if (message) context.report({ node, message });
      };
      return Object.fromEntries(IMPORT_NODES.map((kind) => [kind, visit]));
    },
  };
}
