// Run inside the image's build: copies one slice's build, and the native modules that it loads, to a folder.
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { ROOT } from '@filmhold/tools/bootstrap/root';
import { readJson } from '@filmhold/tools/json-file';
import { slicesNamed } from '@filmhold/tools/slices';
import { STAMP } from '@filmhold/tools/stack/build-slices';
import { NATIVE_MODULES } from '@filmhold/tools/stack/bundle-server';

type Manifest = Partial<Record<'dependencies' | 'optionalDependencies', Record<string, string>>>;

function dependenciesOf(folder: string): string[] {
  const manifest = readJson<Manifest>(join(folder, 'package.json'));
  return Object.keys({ ...manifest?.dependencies, ...manifest?.optionalDependencies });
}

/** A package's folder, or none if npm left it out as another platform's binary. */
function installed(name: string, from: string): string[] {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return [folder];
  return from === ROOT ? [] : installed(name, dirname(from));
}

const [name = '', target = ''] = process.argv.slice(2);
for (const { folder } of slicesNamed([name])) {
  // The stamp is left out: it can change while the build does not, and would then change the image.
  cpSync(join(folder, 'dist'), target, { recursive: true, filter: (path) => !path.endsWith(STAMP) });
  writeFileSync(join(target, 'package.json'), '{ "type": "module" }\n');

  const natives = dependenciesOf(folder).filter((dependency) => NATIVE_MODULES.includes(dependency));
  const modules = new Set(natives.flatMap((native) => installed(native, folder)));
  for (const module of modules) {
    const place = relative(module.startsWith(`${folder}/`) ? folder : ROOT, module);
    cpSync(module, join(target, place), { recursive: true });
    for (const needed of dependenciesOf(module).flatMap((next) => installed(next, module))) modules.add(needed);
  }
}
