import { resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

/**
 * Gathers what public pages share with any other page, in one chunk for each set of public pages that use it. Left alone,
 * the bundler makes a file for each combination of all pages: some thirty of a few hundred bytes each, which HTTP/1.1
 * fetches six at a time. With `pageCount`, it takes only what that many of the pages use.
 */
export function publicChunk(pages: string[], pageCount?: number): Rolldown.CodeSplittingGroup {
  const pageIds = [...new Set(pages)].map((page) => normalizePath(resolve(page)));

  function nameFor(id: string, graph: Rolldown.ChunkingContext): string | null {
    const users = new Set(graph.getModuleInfo(id)?.importers);
    for (const user of users) for (const next of graph.getModuleInfo(user)?.importers ?? []) users.add(next);
    const usedBy = pageIds.flatMap((page, index) => (users.has(page) ? index : []));
    return usedBy.length > 0 && usedBy.length === (pageCount ?? usedBy.length) ? `public-${usedBy.join('')}` : null;
  }

  // A chunk takes its dependencies along, so what more pages share must be taken first.
  return { name: nameFor, debugName: 'public', minShareCount: 2, priority: pageCount };
}
