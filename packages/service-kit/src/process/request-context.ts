import { AsyncLocalStorage } from 'node:async_hooks';

const requestIds = new AsyncLocalStorage<string | undefined>();

/** The id follows a request through logs, internal calls, and the events that it causes. */
export function withRequestId<Result>(requestId: string | undefined, work: () => Result): Result {
  return requestIds.run(requestId, work);
}

export function currentRequestId(): string | undefined {
  return requestIds.getStore();
}
