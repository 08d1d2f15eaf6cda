export type SharedRun = (work: () => Promise<void>) => Promise<void>;

/** Runs the work once for all the callers that have come since its last run began, and never twice at a time. */
export function createSharedRun(): SharedRun {
  let last: Promise<unknown> = Promise.resolve();
  let next: Promise<void> | undefined;
  return (work) => {
    if (next) return next;
    next = last.then(() => {
      next = undefined;
      return work();
    });
    last = next.catch(() => undefined);
    return next;
  };
}
