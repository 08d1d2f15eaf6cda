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

/**
 * The chunks' files, with all that they import statically and their style sheets. What a chunk imports comes before its
 * own sheets, which is the order in which Vite links them, and so the order that the styles were written for.
 */
export function filesOf(bundle: Rolldown.OutputBundle, chunks: Rolldown.OutputChunk[]): string[] {
  const files = new Set<string>();
  function add(fileName: string): void {
    const file = bundle[fileName];
    if (!file || files.has(fileName)) return;
    files.add(fileName);
    if (file.type === 'chunk') [...file.imports, ...(file.viteMetadata?.importedCss ?? [])].forEach(add);
  }
  for (const { fileName } of chunks) add(fileName);
  return [...files];
}
