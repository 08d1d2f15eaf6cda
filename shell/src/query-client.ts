import type { Reply } from '@filmhold/contracts/calls';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { forgetFetchedData } from '@filmhold/web-kit/current-user.ts';
import { switchDraftsTo, VISITOR } from '@filmhold/web-kit/draft-store.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { migrateDrafts } from './migrations/drafts.ts';

export function createQueryClient(): QueryClient {
  let lastUser: string | undefined;

  function checkUserOn401(error: Error): void {
    if (isRefusal(error, 401)) void client.invalidateQueries({ queryKey: sharedQueryKeys.currentUser });
  }

  // A session can also end or begin out of this tab's sight: it expires, or another tab logs in or out.
  let userIsKnown = false;
  function followUser(reply: Reply<'GET /api/currentuser'>): void {
    const owner = reply.status ? reply.id : VISITOR;
    if (!userIsKnown) migrateDrafts(owner);
    switchDraftsTo(owner, reply.status ? reply.email : undefined);
    // Proving the address also changes what the user may see.
    const user = reply.status ? `${reply.id} ${reply.unproven}` : undefined;
    if (userIsKnown && user !== lastUser) forgetFetchedData(client);
    userIsKnown = true;
    lastUser = user;
  }

  const client = new QueryClient({
    queryCache: new QueryCache({ onError: checkUserOn401 }),
    mutationCache: new MutationCache({ onError: checkUserOn401 }),
    defaultOptions: {
      // Offline, a call fails with its Danish error instead of waiting in silence.
      queries: {
        networkMode: 'always',
        refetchOnReconnect: true,
        retry: (count, error) => count < 1 && !isRefusal(error),
      },
      mutations: { networkMode: 'always' },
    },
  });

  // The cache calls this before any page is drawn for the reply, whichever front end fetched it.
  client.getQueryCache().subscribe((event) => {
    const isUser = event.query.queryKey[0] === sharedQueryKeys.currentUser[0];
    if (isUser && event.type === 'updated' && event.action.type === 'success') followUser(event.query.state.data);
  });
  return client;
}
