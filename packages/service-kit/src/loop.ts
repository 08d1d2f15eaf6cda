import type { Log } from './process/log.ts';
import { withRequestId } from './process/request-context.ts';
import { withTraceparent } from './tracing/spans.ts';

export interface Loop {
  /** Runs the work now, or once more if it is running. */
  wake: () => void;
  /** Resolves once the work is not running. */
  idle: () => Promise<void>;
  stop: () => Promise<void>;
}

/** Runs `work` at once and then at each interval, never twice at a time. A failure waits for the next turn. */
export function startLoop(log: Log, name: string, intervalMs: number, work: () => Promise<unknown>): Loop {
  let running: Promise<void> | undefined;
  let due = false;
  let stopped = false;

  async function run(): Promise<void> {
    while (due && !stopped) {
      due = false;
      await Promise.try(work).catch((error: unknown) => log.warn({ err: error, loop: name }, 'background work failed'));
    }
    running = undefined;
  }

  function wake(): void {
    due = true;
    if (!stopped) running ??= withRequestId(undefined, () => withTraceparent(undefined, run));
  }

  const timer = setInterval(wake, intervalMs);
  wake();
  return {
    wake,
    idle: async () => running,
    async stop() {
      stopped = true;
      clearInterval(timer);
      await running;
    },
  };
}
