import { BadBackup } from './backup/frames.ts';
import { runProcess } from './process.ts';
import { Refusal } from './refusal.ts';
import type { Service } from './service.ts';
import { assemble } from './service/assemble.ts';
import { CommandError, runCommand } from './service/run-command.ts';
import { startService } from './service/start-service.ts';

/** The body of a service's `main.ts`. With arguments, it runs an operator's command and exits. */
export function runService<Deps>(service: Service<Deps>): Promise<void> {
  return runProcess(async () => {
    const args = process.argv.slice(2);
    // A program reads what these print, and a log line would damage it.
    const environment = ['backup', 'doctor'].includes(args[0] ?? '')
      ? { ...process.env, LOG_LEVEL: 'silent' }
      : process.env;
    const assembled = assemble(service, environment, () => new Date());
    if (args.length === 0) return startService(assembled);
    try {
      const output = await runCommand(assembled, args);
      await new Promise((resolve) => process.stdout.write(output && `${output}\n`, resolve));
      return process.exit(0);
    } catch (error) {
      if (!(error instanceof CommandError || error instanceof Refusal || error instanceof BadBackup)) throw error;
      console.error(error.message);
      return process.exit(1);
    }
  });
}
