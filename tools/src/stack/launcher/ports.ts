import { randomInt } from 'node:crypto';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { Problem } from '../../../bootstrap/problem.js';
import { readJson, replaceJson } from '../../json-file.ts';

export const LOOPBACK = '127.0.0.1';

/** The ports lie below the ephemeral range, where an outgoing connection could take one while its server restarts. */
const RANGE = { from: 12_000, to: 32_000 };

function listenError(port: number, host: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy());
    server.on('error', (error: NodeJS.ErrnoException) => resolve(error.code));
    server.listen(port, host, () => server.close(() => resolve(undefined)));
  });
}

export async function assertCanListen(port: number, host: string): Promise<void> {
  const error = await listenError(port, host);
  // A browser tries `localhost` over IPv6 first, and would reach the other program.
  if (error === 'EADDRINUSE' || (await listenError(port, '::1')) === 'EADDRINUSE') {
    throw new Problem(`Port ${port} is taken. Stop what uses it, or choose another: PORT=${port + 1} npm start`);
  }
  if (error) throw new Problem(`Cannot listen on ${host}:${port} (${error}). Choose another PORT or HOST.`);
}

/** Hands out free ports by name. A name keeps its port from run to run for as long as that is free. */
export function portPicker(folder: string): (name: string) => Promise<number> {
  const file = join(folder, 'ports.json');
  const ports = readJson<Record<string, number>>(file) ?? {};
  return async (name) => {
    let port = ports[name];
    while (port === undefined || (await listenError(port, LOOPBACK))) {
      do port = randomInt(RANGE.from, RANGE.to);
      while (Object.values(ports).includes(port));
      ports[name] = port;
    }
    replaceJson(file, ports);
    return port;
  };
}

export function acceptsConnections(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, LOOPBACK).on('error', () => resolve(false));
    socket.on('connect', () => {
      socket.destroy();
      resolve(true);
    });
  });
}

export async function answers(url: string): Promise<boolean> {
  const response = await fetch(url, { signal: AbortSignal.timeout(5000) });
  await response.body?.cancel();
  return response.ok;
}
