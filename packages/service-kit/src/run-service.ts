import { BadBackup } from './backup/frames.ts';
import { DataTooNew } from './database/migrate.ts';
import { exitWith, runProcess } from './process.ts';
import { exitWhenIdle } from './process/exit-when-idle.ts';
import { Refusal } from './refusal.ts';
import type { Service } from './service.ts';
import { assemble, type Assembled } from './service/assemble.ts';
import { CommandError, runCommand } from './service/run-command.ts';
import { startService } from './service/start-service.ts';

/** Resolves to the exit code. */
async function printCommand<Deps>(assembled: Assembled<Deps>, args: string[]): Promise<number> {
  try {
    const output = await runCommand(assembled, args);
    await new Promise((resolve) => process.stdout.write(output && `${output}\n`, resolve));
    return 0;
  } catch (error) {
    if (![CommandError, Refusal, BadBackup, DataTooNew].some((kind) => error instanceof kind)) throw error;
    console.error((error as Error).message);
    return 1;
  }
}

/** The body of a service's `main.ts`. With arguments, it runs an operator's command and exits. */
export function runService<Deps>(service: Service<Deps>): Promise<void> {
  return runProcess(async () => {
    const args = process.argv.slice(2);
    // A program reads what these print, and a log line would damage it.
    const environment = ['backup', 'doctor'].includes(args[0] ?? '')
      ? { ...process.env, LOG_LEVEL: 'silent' }
      : process.env;
    const assembled = assemble(service, environment, () => new Date());
    if (args.length === 0) {
      const running = await startService(assembled);
      running.prepared.catch((error: unknown) =>
        error instanceof DataTooNew ? exitWith(error) : Promise.reject(error),
      );
      return running;
    }
    exitWhenIdle(await printCommand(assembled, args));
    const stop = (): Promise<void> => assembled.kit.db.client.close();
    await stop();
    return { stop };
  });
}
