import * as pageSize from '@filmhold/contracts/production/page-size';
import type { Application } from '@filmhold/contracts/production/replies/application';
import { call } from '@filmhold/web-kit/api.ts';
import { useOnReturn } from '@filmhold/web-kit/on-return.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useQueryClient } from '@filmhold/web-kit/shared.ts';
import { use, useEffect, useRef } from 'react';
import { VisitContext } from '../../api/own-productions.ts';

/** Marks the new applications among those shown as seen. A hidden tab shows nothing, so it waits for the user. */
export function useMarkAsSeen(productionId: string, shown: Pick<Application, '_id' | 'isNew'>[]): void {
  const client = useQueryClient();
  const visit = use(VisitContext) || undefined;
  const marked = useRef(new Set<string>());

  async function mark(): Promise<void> {
    const unmarked = shown.filter(({ _id, isNew }) => isNew && !marked.current.has(_id));
    const ids = unmarked.slice(0, pageSize.applications).map(({ _id }) => _id);
    if (ids.length === 0 || document.hidden) return;
    for (const id of ids) marked.current.add(id);
    try {
      const query = { productionId, applicationIds: ids.join(), visit, brief: 'true' };
      await call('GET /api/profileproductions', { query });
      void client.invalidateQueries({ queryKey: sharedQueryKeys.currentUser });
    } catch {
      // The applications stay unseen, and are tried again when the list is next drawn.
      for (const id of ids) marked.current.delete(id);
    }
  }

  useEffect(() => void mark());
  useOnReturn(() => void mark());
}
