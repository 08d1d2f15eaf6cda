import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'rolldown';
import { replaceJson } from '../../json-file.ts';

export type BuildPart = 'server' | 'web' | 'html';

/** This file lists the npm packages in a part of a slice's latest build. It lies outside `dist`, which is shipped. */
export function usedPackagesFile(root: string, slice: string, part: BuildPart): string {
  return join(root, 'node_modules/.cache/filmhold', `${slice}.${part}.packages.json`);
}

/** The name of the npm package that holds a file, if one does. */
function packageOf(path: string): string[] {
  return /.*node_modules\/((?:@[^/]+\/)?[^./][^/]*)/.exec(path)?.slice(1) ?? [];
}

/**
 * Writes the names of the packages that a build read modules or assets from. A module that left no code in the bundle
 * counts too, since another version of it might.
 */
export function recordUsedPackages(file: string, otherPaths: Iterable<string> = []): Plugin {
  return {
    name: 'filmhold:record-used-packages',
    writeBundle(_options, bundle) {
      const assets = Object.values(bundle).flatMap((output) =>
        output.type === 'asset' ? output.originalFileNames : [],
      );
      const names = new Set([...this.getModuleIds(), ...assets, ...otherPaths].flatMap(packageOf));
      mkdirSync(dirname(file), { recursive: true });
      replaceJson(file, [...names].toSorted());
    },
  };
}
