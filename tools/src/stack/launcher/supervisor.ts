import { spawn } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '../../../bootstrap/problem.js';
import { identify } from '../../../bootstrap/process-identity.js';
import { endProcess, signal } from './end-process.ts';
import { openLog, tailOf } from './logs.ts';
import { endInOrder, type PidEntry, writePidFile } from './pid-file.ts';

export interface Program {
  name: string;
  layer: number;
  file: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  /** Runs before the first start and before each restart. */
  prepare?: () => Promise<void>;
  isReady: () => Promise<boolean>;
}

const READY_WITHIN_MS = 180_000;
const RESTART_DELAY_MS = { first: 100, longest: 5000 };

/** Keeps programs running. It emits `change` whenever a pid changes. */
export class Supervisor extends EventEmitter<{ change: [] }> {
  readonly #folder: string;
  readonly #running = new Map<string, PidEntry>();
  readonly #askedToRestart = new Set<string>();
  readonly #heldRestarts = new Map<string, { released: Promise<void>; onStart: (program: Program) => void }>();
  #stopping = false;

  constructor(folder: string) {
    super();
    this.#folder = folder;
  }

  pidOf(name: string): number | undefined {
    return this.#running.get(name)?.pid;
  }

  /** Resolves once the program answers, and from then on restarts it when it dies. */
  async start(program: Program): Promise<void> {
    let failure: string | undefined;
    const ended = this.#runOnce(program).then((report) => (failure = report));
    await this.#untilReady(program, () => failure);
    void this.#keepAlive(program, ended);
  }

  /** Delays a program's next restart. The returned function allows it, and resolves once the program is ready. */
  holdRestart(name: string): () => Promise<void> {
    const [release, start] = [Promise.withResolvers<void>(), Promise.withResolvers<Program>()];
    this.#askedToRestart.add(name);
    this.#heldRestarts.set(name, { released: release.promise, onStart: start.resolve });
    return async () => {
      release.resolve();
      await this.#untilReady(await start.promise);
    };
  }

  async restart(name: string): Promise<void> {
    this.#askedToRestart.add(name);
    const entry = this.#running.get(name);
    if (entry) await endProcess(entry);
  }

  async stop(): Promise<void> {
    this.#stopping = true;
    this.removeAllListeners();
    await endInOrder([...this.#running.values()]);
    writePidFile(this.#folder, []);
  }

  /** Kills every program at once, for when the launcher is exiting and cannot wait for `stop`. */
  kill(): void {
    for (const { pid } of this.#running.values()) signal(-pid, 'SIGKILL');
  }

  async #untilReady(program: Program, failure?: () => string | undefined): Promise<void> {
    const deadline = Date.now() + READY_WITHIN_MS;
    while (!(await program.isReady().catch(() => false)) || failure?.()) {
      if (failure?.()) throw new Problem(`${program.name} could not start. It ${failure()}`);
      if (Date.now() > deadline) {
        // The error quotes the log, since a temporary data folder is gone before anyone can read it.
        const log = this.#logOf(program);
        throw new Problem(`${program.name} does not answer. See ${log}\n${tailOf(log)}`);
      }
      await sleep(100);
    }
  }

  async #keepAlive(program: Program, firstRun: Promise<string>): Promise<void> {
    let delay = RESTART_DELAY_MS.first;
    for (let run = firstRun; ; run = this.#runOnce(program)) {
      const began = Date.now();
      const report = await run;
      if (this.#stopping) return;
      const asked = this.#askedToRestart.delete(program.name);
      if (asked || Date.now() - began > RESTART_DELAY_MS.longest) delay = RESTART_DELAY_MS.first;
      if (!asked) console.error(`Restarting ${program.name}, which ${report}`);
      const held = this.#heldRestarts.get(program.name);
      this.#heldRestarts.delete(program.name);
      await (held?.released ?? sleep(delay));
      held?.onStart(program);
      delay = Math.min(delay * 2, RESTART_DELAY_MS.longest);
    }
  }

  /** Resolves to how the run ended. */
  async #runOnce(program: Program): Promise<string> {
    try {
      await program.prepare?.();
      return this.#stopping ? 'was stopped.' : await this.#spawn(program);
    } catch (error) {
      return `failed: ${(error as Error).message}`;
    }
  }

  #spawn(program: Program): Promise<string> {
    const { name, layer, file, args, env, cwd = this.#folder } = program;
    using log = openLog(this.#logOf(program));
    // Each program has its own process group, so Ctrl-C reaches only the launcher, which stops them in order.
    const child = spawn(file, args, { cwd, env, detached: true, stdio: ['ignore', log.descriptor, log.descriptor] });
    const identity = child.pid === undefined ? undefined : identify(child.pid);
    if (identity) this.#record(name, { ...identity, layer });
    return new Promise((resolve, reject) => {
      child.on('error', reject).on('exit', (code, signalName) => {
        if (identity) signal(-identity.pid, 'SIGKILL');
        this.#record(name, undefined);
        const details = `See ${this.#logOf(program)}${code ? `\n${log.tail()}` : ''}`;
        resolve(`ended with ${signalName ?? `exit code ${code}`}. ${details}`);
      });
    });
  }

  #record(name: string, entry: PidEntry | undefined): void {
    if (entry) this.#running.set(name, entry);
    else this.#running.delete(name);
    if (!this.#stopping) writePidFile(this.#folder, [...this.#running.values()]);
    if (entry) this.emit('change');
  }

  #logOf({ name }: Program): string {
    return join(this.#folder, 'logs', `${name}.log`);
  }
}
