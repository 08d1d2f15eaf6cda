import { resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

/**
 * One chunk for all that the public pages share with any other page. Left alone, the bundler makes a file for each
 * combination of pages: some thirty of a few hundred bytes each, which HTTP/1.1 fetches six at a time.
 */
export function publicChunk(pages: string[]): Rolldown.CodeSplittingGroup {
  const pageIds = pages.map((page) => normalizePath(resolve(page)));

  function isUsedByPublicPage(id: string, graph: Rolldown.ChunkingContext): boolean {
    const users = new Set(graph.getModuleInfo(id)?.importers);
    for (const user of users) for (const next of graph.getModuleInfo(user)?.importers ?? []) users.add(next);
    return pageIds.some((page) => users.has(page));
  }

  return {
    name: (id, graph) => (isUsedByPublicPage(id, graph) ? 'public' : null),
    debugName: 'public',
    minShareCount: 2,
  };
}
