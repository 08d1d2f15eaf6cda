import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { newId } from '@filmhold/service-kit/database/connect';
import { expect, onTestFinished } from 'vitest';
import { slices } from '../src/slices.ts';
import { portPicker } from '../src/stack/launcher/ports.ts';
import { FILMHOLD, launch } from './command.ts';
import { scratchFolder } from './scratch-folder.ts';

export const newAddress = () => `test-${newId()}@example.org`;

/** The gateway and the services, from their builds, with databases, queues, a bucket and keys of their own. */
export async function startBackEnd(settings: NodeJS.ProcessEnv = {}, without: string[] = []) {
  const folder = scratchFolder();
  const prefix = `site-${newId()}`;
  const bucket = Object.assign(new URL(process.env.S3_URL!), { pathname: prefix }).href;
  const PORT = String(await portPicker(folder)('site'));
  const env = { FILMHOLD_DATA: folder, FILMHOLD_PREFIX: prefix, PORT, S3_URL: bucket, ...settings };
  const leftOut = [...slices.filter(({ kind }) => kind === 'front-end').map(({ name }) => name), ...without];
  const { url } = await launch([...FILMHOLD, 'start', '--without', leftOut.join()], env).running();
  return {
    url,
    prefix,
    folder,
    inboxUrl: process.env.MAILPIT_URL!,
    password: 'Opdigtet-kode-1!',
    filmhold: (...args: string[]) => launch([...FILMHOLD, ...args], { FILMHOLD_DATA: folder }).ended,
  };
}

export type BackEnd = Awaited<ReturnType<typeof startBackEnd>>;

/** A way to the mail server that a test can close. */
export async function openMailRoute() {
  const { hostname, port } = new URL(process.env.SMTP_URL!);
  const server = createServer((socket) => pipeline(socket, connect(Number(port), hostname), socket, () => undefined));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => void server.close();
  onTestFinished(close);
  return { url: `smtp://127.0.0.1:${(server.address() as AddressInfo).port}`, close };
}

export async function mailsTo(address: string): Promise<string[]> {
  const read = async (path: string) => (await fetch(`${process.env.MAILPIT_URL}/api/v1/${path}`)).json();
  const { messages } = await read(`search?query=${encodeURIComponent(`to:"${address}"`)}`);
  return Promise.all(messages.map(async ({ ID }: { ID: string }) => (await read(`message/${ID}`)).Text));
}

export async function onlyMailTo(address: string): Promise<string> {
  await expect.poll(() => mailsTo(address), { timeout: 45_000 }).toHaveLength(1);
  return (await mailsTo(address))[0]!;
}
