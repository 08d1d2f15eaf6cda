import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { importRule, SLICE_OR_PACKAGE } from './import-rule.ts';

/** The path within the checkout that an import names, unless it names a module. */
function pathOf(specifier: string, file: string, checkout: string): string | undefined {
  if (!specifier.startsWith('.') && !isAbsolute(specifier)) return undefined;
  return relative(checkout, resolve(checkout, dirname(file), specifier));
}

function leavesSlice(specifier: string, file: string, checkout: string, own: string): boolean {
  const path = pathOf(specifier, file, checkout);
  if (path !== undefined) {
    const workspace = SLICE_OR_PACKAGE.exec(path)?.[0];
    return workspace !== own && !workspace?.startsWith('packages/');
  }
  const name = /^@filmhold\/([^/]+)/.exec(specifier)?.[1];
  return name !== undefined && !existsSync(join(checkout, 'packages', name));
}

function entersK8s(specifier: string, file: string, checkout: string): boolean {
  const path = pathOf(specifier, file, checkout) ?? `node_modules/${specifier}`;
  return /^(?:node_modules\/@filmhold\/)?k8s(?:\/|$)/.test(path);
}

/** A slice imports `packages/*` and never another slice, a package imports no slice, and `tools` never imports `k8s`. */
export const sliceBoundaries = importRule((file, checkout) => {
  if (file.startsWith('tools/')) {
    return (specifier) =>
      entersK8s(specifier, file, checkout) ? `k8s builds on tools, so tools may not import '${specifier}'.` : undefined;
  }
  const own = SLICE_OR_PACKAGE.exec(file)?.[0];
  if (!own) return undefined;
  return (specifier) =>
    leavesSlice(specifier, file, checkout, own)
      ? `${own} may import only its own files and packages/*, not '${specifier}'.`
      : undefined;
});
