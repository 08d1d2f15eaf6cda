import { isRefusal } from './api-error.ts';
import { WAITING_EVENT } from './shell-signals.ts';

/** About a minute in all. The first is the services' `Retry-After`. */
const PAUSES_IN_SECONDS = [2, 3, 5, 8, 10, 10];

/** Up to twice as long, so that a crowd that was refused together does not come back together. */
function pause(seconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, seconds * (1 + Math.random()) * 1000));
}

function tellShell(change: 1 | -1): void {
  dispatchEvent(new CustomEvent(WAITING_EVENT, { detail: change }));
}

/** Sends again while a service is overloaded. Such a refusal has done nothing, so that is safe for any call. */
export async function waitOutOverload<Result>(send: () => Promise<Result>): Promise<Result> {
  let tries = 0;
  try {
    for (const seconds of PAUSES_IN_SECONDS) {
      try {
        return await send();
      } catch (error) {
        if (!isRefusal(error) || error.code !== 'overloaded') throw error;
      }
      if (tries++ === 0) tellShell(1);
      await pause(seconds);
    }
    return await send();
  } finally {
    if (tries > 0) tellShell(-1);
  }
}
