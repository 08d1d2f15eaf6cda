import { replaceJson } from '../../json-file.ts';
import type { Slice } from '../../slices.ts';
import type { Launcher } from '../launcher/launcher.ts';
import { servers } from '../servers/start-servers.ts';
import { urlOf, type Wiring } from './slice-environment.ts';

export interface RunFile {
  url: string;
  mailUrl?: string;
  pid: number;
  processes: Record<string, { pid?: number; url?: string; metricsUrl?: string }>;
}

/** Writes run.json now, and again whenever a process has been restarted. */
export function publishRunFile({ runFile, supervisor }: Launcher, wiring: Wiring, slices: Slice[]): void {
  const processes: RunFile['processes'] = {};
  for (const { name, kind } of slices) {
    processes[name] = { url: urlOf(wiring, name), ...(kind === 'gateway' && { metricsUrl: urlOf(wiring, 'metrics') }) };
  }
  for (const { name, setting } of servers) {
    if (!process.env[setting]) processes[name] = {};
  }
  const run: RunFile = {
    url: wiring.settings.publicUrl,
    mailUrl: wiring.servers.MAILPIT_URL,
    pid: process.pid,
    processes,
  };

  function write(): void {
    for (const [name, entry] of Object.entries(processes)) entry.pid = supervisor.pidOf(name) ?? entry.pid;
    replaceJson(runFile, run);
  }
  write();
  supervisor.on('change', write);
}
