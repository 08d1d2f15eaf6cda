import { accessSync, constants, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from '../../../bootstrap/lock.js';
import { Problem } from '../../../bootstrap/problem.js';
import { endLeftovers } from './pid-file.ts';
import { portPicker } from './ports.ts';
import { type Secrets, secretsIn } from './secrets.ts';
import { Supervisor } from './supervisor.ts';

/** A launcher owns one data folder and all that runs from it. Disposing of it stops everything. */
export interface Launcher extends AsyncDisposable {
  folder: string;
  runFile: string;
  supervisor: Supervisor;
  secrets: Secrets;
  portFor: (name: string) => Promise<number>;
  /** Adds something to do once the processes have stopped. */
  afterStop: (cleanUp: () => Promise<unknown>) => void;
}

function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch {
    throw new Problem(`Cannot write to ${folder}. Set FILMHOLD_DATA to a folder of your own.`);
  }
}

export async function openLauncher(folder: string): Promise<Launcher> {
  makeFolder(folder);
  const lock = tryLock(join(folder, 'launcher.lock'));
  if ('heldBy' in lock) {
    throw new Problem(
      `Filmhold already runs from ${folder}, as process ${lock.heldBy}.\n` +
        'Stop that, or give this one a FILMHOLD_DATA and a PORT of its own.',
    );
  }
  const runFile = join(folder, 'run.json');
  rmSync(runFile, { force: true });
  await endLeftovers(folder);

  const supervisor = new Supervisor(folder);
  // An exit that skips disposal, as Vitest's on Ctrl-C does, still leaves nothing running.
  const kill = (): void => supervisor.kill();
  process.on('exit', kill);
  const cleanUps: (() => Promise<unknown>)[] = [];
  return {
    folder,
    runFile,
    supervisor,
    secrets: secretsIn(folder),
    portFor: portPicker(folder),
    afterStop: (cleanUp) => void cleanUps.push(cleanUp),
    async [Symbol.asyncDispose]() {
      await supervisor.stop();
      process.off('exit', kill);
      await Promise.allSettled(cleanUps.map((cleanUp) => cleanUp()));
      rmSync(runFile, { force: true });
      lock.release();
    },
  };
}
