import { resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

/**
 * Gathers what public pages share with any other page, in one chunk for each set of public pages that use it. Left alone,
 * the bundler makes a file for each combination of all pages: some thirty of a few hundred bytes each, which HTTP/1.1
 * fetches six at a time.
 */
export function publicChunk(pages: string[]): Rolldown.CodeSplittingGroup {
  const pageIds = [...new Set(pages)].map((page) => normalizePath(resolve(page)));

  function nameFor(id: string, graph: Rolldown.ChunkingContext): string | null {
    const users = new Set(graph.getModuleInfo(id)?.importers);
    for (const user of users) for (const next of graph.getModuleInfo(user)?.importers ?? []) users.add(next);
    const usedBy = pageIds.flatMap((page, index) => (users.has(page) ? index : []));
    return usedBy.length > 0 ? `public-${usedBy.join('')}` : null;
  }

  return { name: nameFor, debugName: 'public', minShareCount: 2 };
}
