// @ts-check
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout, or the installed package. */
export const ROOT = resolve(fileURLToPath(import.meta.url), '../../..');

/** The npm package holds builds, in the same places as a checkout, and no source. */
export const IS_PACKAGE = !existsSync(join(ROOT, 'tools/src'));
