import { copyFile, mkdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import type { Plugin } from 'rolldown';

const FONT = /import\.meta\.resolve\('([^']+\.woff)'\)/g;

/** Copies each font that the source names with `import.meta.resolve` to the bundle's folder, and points there. */
export function carryFonts(folder: string): Plugin {
  return {
    name: 'filmhold:carry-fonts',
    transform: {
      filter: { code: 'import.meta.resolve', id: { exclude: /node_modules/ } },
      async handler(code, id) {
        await mkdir(folder, { recursive: true });
        for (const [, font = ''] of code.matchAll(FONT)) {
          await copyFile(createRequire(id).resolve(font), join(folder, basename(font)));
        }
        return code.replace(FONT, (_, font: string) => `import.meta.resolve('./${basename(font)}')`);
      },
    },
  };
}
