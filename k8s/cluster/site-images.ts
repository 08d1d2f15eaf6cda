import { appendFileSync, cpSync, globSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '@filmhold/tools/bootstrap/root';
import { slices } from '@filmhold/tools/slices';
import { defaultTag } from '../chart.ts';
import { buildImage } from '../images/build-image.ts';
import { buildahOf, REGISTRY } from './image-store.ts';

/** A second build of one remote, each of whose pages shows a notice, and whose directory has other class names. */
export const SECOND_BUILD = { slice: 'mfe-profile', tag: 'second', notice: 'Anden udgave' };

function checkoutWithNotice(folder: string): string {
  const checkout = join(folder, 'second-checkout');
  const filter = (path: string): boolean => !['node_modules', '.git', '.data', 'dist'].includes(basename(path));
  cpSync(ROOT, checkout, { recursive: true, filter });
  const notice = `Object.assign(document.createElement('p'), { textContent: '${SECOND_BUILD.notice}' })`;
  for (const page of globSync(join(checkout, SECOND_BUILD.slice, 'src/**/*-page.tsx'))) {
    appendFileSync(page, `\nglobalThis.document?.body.prepend(${notice});\n`);
  }
  appendFileSync(
    join(checkout, SECOND_BUILD.slice, 'src/directory/directory.module.css'),
    '\n.second {\n  order: 1;\n}\n',
  );
  return checkout;
}

/** Builds every slice's image and the second build from the real Dockerfile, and yields each name as it is done. */
export async function* buildSiteImages(folder: string): AsyncGenerator<string> {
  const build = { builder: buildahOf(folder), registry: REGISTRY };
  for (const { name } of slices) yield buildImage(name, { ...build, tag: defaultTag() });
  yield buildImage(SECOND_BUILD.slice, { ...build, tag: SECOND_BUILD.tag, checkout: checkoutWithNotice(folder) });
}
