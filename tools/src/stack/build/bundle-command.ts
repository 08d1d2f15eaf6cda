import { rm } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { ROOT } from '../../../bootstrap/root.js';
import { readJson } from '../../json-file.ts';

const TOOLS = join(ROOT, 'tools');
const MAIN = join(TOOLS, 'src/main.ts');
const PACKAGED_COMMANDS = ['./stack/start.ts', './operator/commands.ts'];

const leaveOut: Plugin = {
  name: 'filmhold:leave-out',
  resolveId(source, importer = '', { kind }) {
    // The package holds the bootstrap files unbundled. A second copy would have its own `Problem` and stop signal.
    if (source.startsWith('.') && dirname(resolve(dirname(importer), source)) === join(TOOLS, 'bootstrap')) {
      return { id: `../bootstrap/${basename(source)}`, external: true };
    }
    const needsCheckout = importer === MAIN ? !PACKAGED_COMMANDS.includes(source) : source === './bundle-server.ts';
    return kind === 'dynamic-import' && needsCheckout ? { id: source, external: true } : null;
  },
};

/** Bundles the `filmhold` command as JavaScript, since Node strips no types under node_modules. */
export async function bundleCommand(folder = join(TOOLS, 'dist')): Promise<void> {
  const manifest = readJson<{ dependencies: object }>(join(ROOT, 'package.json'));
  await rm(folder, { recursive: true, force: true });
  await build({
    input: MAIN,
    platform: 'node',
    external: Object.keys(manifest?.dependencies ?? {}),
    makeAbsoluteExternalsRelative: false,
    plugins: [leaveOut],
    output: { dir: folder, format: 'esm', keepNames: true },
    onLog(level, log, handle) {
      if (!log.id?.includes('/node_modules/')) handle(level, log);
    },
  });
}
