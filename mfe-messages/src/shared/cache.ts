import type { Reply } from '@filmhold/contracts/calls';
import type { Conversation, Message } from '@filmhold/contracts/messaging/calls/conversations';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import type { InfiniteData, QueryClient, QueryKey } from '@tanstack/react-query';

/** Polling is the fallback for when the shell's live updates are down. */
export const POLL_MS = 30_000;

export type ThreadPage = Reply<'GET /api/conversations/:id'>['conversation'] & {
  /** The newest message that was fetched. Those after it were sent from this page, and others may lie between them. */
  fetchedUpTo?: string;
};

export type ListPage = Reply<'GET /api/conversations'>;

/** Every key starts with this one, so invalidating it refetches both the list and the open thread. */
export const conversationsKey = sharedQueryKeys.conversations;
export const listKey = [...conversationsKey, 'list'];
export const threadKey = (id: string): readonly string[] => [...conversationsKey, id];

/** The first page takes it, since `conversationsIn` sorts them. `undefined` from `change` removes it. */
export function changeInList(
  queryClient: QueryClient,
  id: string,
  change: (listed: Conversation | undefined) => Conversation | undefined,
): void {
  queryClient.setQueryData<InfiniteData<ListPage>>(listKey, (list) => {
    if (!list) return undefined;
    const changed = change(conversationsIn(list).find(({ _id }) => _id === id));
    const pages = list.pages.map((page, index) => {
      const others = page.conversations.filter(({ _id }) => _id !== id);
      return { ...page, conversations: changed && index === 0 ? [changed, ...others] : others };
    });
    return { ...list, pages };
  });
}

/** The latest first. A new message can push a conversation onto the next page while that is fetched, so it is kept once. */
export function conversationsIn({ pages }: InfiniteData<ListPage>): Conversation[] {
  const byId = new Map(pages.flatMap(({ conversations }) => conversations.map((each) => [each._id, each] as const)));
  return [...byId.values()].sort((one, other) => other.lastActivity.localeCompare(one.lastActivity));
}

export function changeNewestPage(queryClient: QueryClient, id: string, change: (page: ThreadPage) => ThreadPage): void {
  queryClient.setQueryData<InfiniteData<ThreadPage>>(threadKey(id), (thread) => {
    const [newest, ...older] = thread?.pages ?? [];
    return thread && newest && { ...thread, pages: [change(newest), ...older] };
  });
}

/** A fetch that is running may bring back what was there before the change, so it starts again afterwards. */
async function changeCache(queryClient: QueryClient, queryKey: QueryKey, change: () => void): Promise<void> {
  const running = queryClient.getQueryCache().findAll({ queryKey, fetchStatus: 'fetching' });
  await queryClient.cancelQueries({ queryKey });
  change();
  void queryClient.invalidateQueries({ queryKey, predicate: (query) => running.includes(query) });
}

/** Clears the unread badges. */
export async function showAsRead(queryClient: QueryClient, id: string): Promise<void> {
  await Promise.all([
    changeCache(queryClient, listKey, () =>
      changeInList(queryClient, id, (listed) => listed && { ...listed, unreadCount: 0 }),
    ),
    queryClient.cancelQueries({ queryKey: sharedQueryKeys.currentUser }),
  ]);
  void queryClient.invalidateQueries({ queryKey: sharedQueryKeys.currentUser });
}

export function showAsSent(queryClient: QueryClient, id: string, message: Message): Promise<void> {
  const latest = { lastMessage: message, lastActivity: message.timestamp };
  return changeCache(queryClient, conversationsKey, () => {
    changeNewestPage(queryClient, id, (page) =>
      page.messages.some(({ _id }) => _id === message._id) ? page : { ...page, messages: [...page.messages, message] },
    );
    changeInList(queryClient, id, (listed) => listed && { ...listed, ...latest });
  });
}
