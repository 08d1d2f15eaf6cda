import { sharedQueryKeys } from '@filmhold/contracts/browser';
import type { Reply } from '@filmhold/contracts/calls';
import type { Conversation, Message } from '@filmhold/contracts/calls/conversations';
import type { InfiniteData, QueryClient } from '@tanstack/react-query';

/** Polling is the fallback for when the shell's live updates are down. */
export const POLL_MS = 30_000;

export type ThreadPage = Reply<'GET /api/conversations/:id'>['conversation'];

export const listKey = sharedQueryKeys.conversations;

/** Starts with the list's key, so that invalidating the list also invalidates the open thread. */
export const threadKey = (id: string): readonly string[] => [...listKey, id];

function changeInList(queryClient: QueryClient, id: string, change: Partial<Conversation>): void {
  queryClient.setQueryData<Reply<'GET /api/conversations'>>(listKey, (reply) => {
    if (!reply) return undefined;
    const conversations = reply.conversations
      .map((conversation) => (conversation._id === id ? { ...conversation, ...change } : conversation))
      .sort((a, b) => b.lastActivity.localeCompare(a.lastActivity));
    return { ...reply, conversations };
  });
}

/** Clears the unread badges. A running fetch may return the old unread count, so it is restarted. */
export async function showAsRead(queryClient: QueryClient, id: string): Promise<void> {
  const counts = [listKey, sharedQueryKeys.currentUser].map((queryKey) => ({ queryKey, exact: true }));
  await Promise.all(counts.map((filter) => queryClient.cancelQueries(filter)));
  changeInList(queryClient, id, { unreadCount: 0 });
  for (const filter of counts) void queryClient.invalidateQueries(filter);
}

export async function showAsSent(queryClient: QueryClient, id: string, message: Message): Promise<void> {
  await queryClient.cancelQueries({ queryKey: listKey });
  queryClient.setQueryData<InfiniteData<ThreadPage>>(threadKey(id), (thread) => {
    const [newest, ...older] = thread?.pages ?? [];
    if (!thread || !newest || newest.messages.some(({ _id }) => _id === message._id)) return thread;
    return { ...thread, pages: [{ ...newest, messages: [...newest.messages, message] }, ...older] };
  });
  changeInList(queryClient, id, { lastMessage: message, lastActivity: message.timestamp });
  void queryClient.invalidateQueries({ queryKey: listKey });
}
