import type { Rolldown } from 'vite';

/** The chunk whose facade, or else one of whose modules, passes the test. */
export function findChunk(bundle: Rolldown.OutputBundle, test: (moduleId: string) => boolean): Rolldown.OutputChunk {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const found =
    chunks.find(({ facadeModuleId }) => facadeModuleId && test(facadeModuleId)) ??
    chunks.find(({ moduleIds }) => moduleIds.some(test));
  if (!found) throw new Error(`The bundle has no chunk for ${test.toString()}`);
  return found;
}

/** The chunks' files, with all that they import statically and their style sheets. */
export function filesOf(bundle: Rolldown.OutputBundle, chunks: Rolldown.OutputChunk[]): string[] {
  const files = new Set(chunks.map(({ fileName }) => fileName));
  // A Set's loop also visits what is added on the way.
  for (const fileName of files) {
    const file = bundle[fileName];
    if (file?.type !== 'chunk') continue;
    for (const needed of [...file.imports, ...(file.viteMetadata?.importedCss ?? [])]) files.add(needed);
  }
  return [...files].filter((fileName) => fileName in bundle);
}
