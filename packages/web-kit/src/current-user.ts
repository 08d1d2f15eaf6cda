import type { BodyInput, Reply } from '@filmhold/contracts/calls';
import type { CurrentUser } from '@filmhold/contracts/gateway/calls';
import type { QueryClient } from '@tanstack/react-query';
import { call } from './api.ts';
import { discardAllDrafts } from './drafts.ts';
import * as sharedQueryKeys from './query-keys.ts';
import { useNavigate, useQuery, useQueryClient } from './shared.ts';
import { isLogoutUnfinished, markLogout } from './unfinished-logout.ts';

const POLL_MS = 30_000;
const RETRY_MS = 5000;
const NO_USER = { success: true, status: false } as const;
const queryKey = sharedQueryKeys.currentUser;

/** `unknown`: the first check failed. A later failure changes nothing, so the page keeps its user. */
export type LoginState =
  | { status: 'user'; user: CurrentUser }
  | { status: 'loading' | 'visitor' | 'unknown'; user: undefined };

async function fetchCurrentUser(): Promise<Reply<'GET /api/currentuser'>> {
  if (!isLogoutUnfinished()) return call('GET /api/currentuser');
  void call('POST /api/logout').catch(() => undefined);
  return NO_USER;
}

export function useCurrentUser(): LoginState {
  const { data, isFetched } = useQuery({
    queryKey,
    queryFn: fetchCurrentUser,
    refetchInterval: ({ state }) => (state.data && !isLogoutUnfinished() ? POLL_MS : RETRY_MS),
    refetchOnReconnect: 'always',
    refetchOnWindowFocus: 'always',
    staleTime: POLL_MS,
    retry: false,
    retryOnMount: false,
  });
  if (data?.status) return { status: 'user', user: data };
  if (data) return { status: 'visitor', user: undefined };
  return { status: isFetched ? 'unknown' : 'loading', user: undefined };
}

/** Drops all that was fetched for the user before, and fetches again what is on screen. */
export function forgetFetchedData(queryClient: QueryClient): void {
  void queryClient.resetQueries({ predicate: (query) => query.queryKey[0] !== queryKey[0] });
}

/** The returned function resolves once `useCurrentUser` has the new user. */
export function useLogIn(): (credentials: BodyInput<'POST /api/login'>) => Promise<void> {
  const queryClient = useQueryClient();
  return async (body) => {
    await call('POST /api/login', { body });
    await queryClient.cancelQueries({ queryKey });
    forgetFetchedData(queryClient);
    await queryClient.refetchQueries({ queryKey });
  };
}

/** For when the server has ended the session. The returned function goes to a page, and forgets the user. */
export function useLeaveAsVisitor(): (path: string, options?: { replace?: boolean; state?: object }) => Promise<void> {
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  return async (path, options) => {
    // Leave first: a page that needs a user would send its visitor on to the login page.
    await navigate(path, options);
    await queryClient.cancelQueries({ queryKey });
    queryClient.setQueryData(queryKey, NO_USER);
    forgetFetchedData(queryClient);
    discardAllDrafts();
  };
}

/**
 * The returned function forgets the user at once, goes to a page, and ends the session. If it rejects, the logout holds
 * all the same, and is finished when the line returns.
 */
export function useLogOut(path = '/'): () => Promise<void> {
  const leave = useLeaveAsVisitor();
  return async () => {
    markLogout();
    await Promise.all([call('POST /api/logout'), leave(path)]);
  };
}
