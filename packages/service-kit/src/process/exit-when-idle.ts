import { SECOND } from '../time.ts';

/**
 * Lets the process end by itself, and forces it only if something holds it open. Just after busy work, `process.exit`
 * can wait forever for a compiler thread, which Node knows as "Deadlock at process shutdown".
 */
export function exitWhenIdle(code: number): void {
  process.exitCode = code;
  setTimeout(() => process.exit(), SECOND).unref();
}
