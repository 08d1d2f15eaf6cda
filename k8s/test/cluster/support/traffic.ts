import { setTimeout as sleep } from 'node:timers/promises';

const MAX_VISITS = 5000;
const MAX_MS = 10 * 60_000;

export interface Visitor {
  pauseMs: number;
  /** Throws when it fails. It uses `fetch`, which keeps connections alive and tries nothing twice. */
  visit: () => Promise<unknown>;
}

/** Repeats each visitor's visit, one at a time, for as long as `work` takes. */
export async function underTraffic(visitors: Record<string, Visitor>, work: () => Promise<unknown>) {
  const began = Date.now();
  const failures: string[] = [];
  let visits = 0;
  let done = false;

  const loops = Object.entries(visitors).map(async ([name, { pauseMs, visit }]) => {
    for (let made = 0; !done; made++) {
      if (made === MAX_VISITS || Date.now() - began > MAX_MS) return void failures.push(`${name} reached its bound`);
      await visit().catch((error: Error) =>
        failures.push(`${name}, at ${new Date().toISOString()}: ${error.message} ${(error.cause as Error) ?? ''}`),
      );
      visits++;
      await sleep(pauseMs);
    }
  });
  try {
    await work();
  } finally {
    done = true;
    await Promise.all(loops);
  }
  return { visits, failures, seconds: Math.round((Date.now() - began) / 1000) };
}
