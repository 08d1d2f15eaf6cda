import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const encoders = { br: promisify(brotliCompress), gz: promisify(gzip) };

/** Writes a brotli and a gzip copy beside each script, style sheet and drawing. */
export function precompress(): Plugin {
  return {
    name: 'filmhold:precompress',
    async writeBundle({ dir = '' }, bundle) {
      const files = Object.keys(bundle).filter((file) => /\.(m?js|css|svg)$/.test(file));
      await Promise.all(
        files.map(async (file) => {
          const bytes = await readFile(join(dir, file));
          for (const [extension, encode] of Object.entries(encoders)) {
            await writeFile(join(dir, `${file}.${extension}`), await encode(bytes));
          }
        }),
      );
    },
  };
}
