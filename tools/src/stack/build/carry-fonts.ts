import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import type { Plugin } from 'rolldown';

const FONT = /import\.meta\.resolve\('([^']+\.woff)'\)/g;

/** Copies each font that the source names with `import.meta.resolve` to the bundle's folder, and points there. */
export function carryFonts(): Plugin {
  return {
    name: 'filmhold:carry-fonts',
    transform: {
      filter: { code: 'import.meta.resolve', id: { exclude: /node_modules/ } },
      handler(code, id) {
        return code.replace(FONT, (_, font: string) => {
          const path = createRequire(id).resolve(font);
          this.emitFile({
            type: 'asset',
            fileName: basename(font),
            originalFileName: path,
            source: readFileSync(path),
          });
          return `import.meta.resolve('./${basename(font)}')`;
        });
      },
    },
  };
}
