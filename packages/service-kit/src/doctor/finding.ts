/** One line of `filmhold doctor`. */
export interface Finding {
  level: 'ok' | 'warning' | 'fault';
  text: string;
  /** What the operator should do about it. */
  mend?: string;
}

export const ok = (text: string): Finding => ({ level: 'ok', text });
export const warning = (text: string, mend: string): Finding => ({ level: 'warning', text, mend });
export const fault = (text: string, mend: string): Finding => ({ level: 'fault', text, mend });

/** The innermost message, without any login that a URL in it holds. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause instanceof Error) return reasonOf(error.cause);
  const reason = error.message || (error as NodeJS.ErrnoException).code || error.name;
  return reason.replace(/\/\/[^\s/@]+@/g, '//…@');
}

/** A check that throws is a fault, which `mend` is about. One that returns nothing has passed. */
export async function attempt(what: string, mend: string, check: () => Promise<Finding | void>): Promise<Finding> {
  try {
    return (await check()) ?? ok(what);
  } catch (error) {
    return fault(`${what}: ${reasonOf(error)}`, mend);
  }
}
