import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MongoClient } from 'mongodb';
import { describe, expect, test } from 'vitest';
import { FILMHOLD, isAlive, launch, takePort } from '../../test/command.ts';
import { scratchFolder } from '../../test/scratch-folder.ts';
import { readJson } from '../json-file.ts';
import { slices } from '../slices.ts';
import type { PidEntry } from './launcher/pid-file.ts';
import { answers, portPicker } from './launcher/ports.ts';

/** One real slice shows what the launcher does with them all. Servers are the shared ones, unless a test unsets them. */
const ONE_SLICE = ['--without', slices.flatMap(({ name }) => (name === 'messaging' ? [] : name)).join()];
const START = [...FILMHOLD, 'start', ...ONE_SLICE];

async function newStack(env: NodeJS.ProcessEnv = {}) {
  const folder = scratchFolder();
  const PORT = String(await portPicker(folder)('site'));
  return { FILMHOLD_DATA: folder, FILMHOLD_PREFIX: `launcher-${PORT}`, PORT, ...env };
}

const startedIn = (folder: string) => readJson<PidEntry[]>(join(folder, 'processes.json'))!.map(({ pid }) => pid);

describe('a running stack', { timeout: 180_000 }, () => {
  test('restarts a slice and a server on their ports, refuses a twin, and stops on SIGTERM to npm', async () => {
    const env = await newStack({ SMTP_URL: '', MAILPIT_URL: '' });
    const stack = launch(['npm', 'start', '--', ...ONE_SLICE], env);
    const first = await stack.running();
    expect(first.url).toBe(`http://localhost:${env.PORT}`);
    expect(Object.keys(first.processes)).toEqual(['messaging', 'mailpit']);

    for (const [name, url] of Object.entries({ messaging: first.processes.messaging!.url, mailpit: first.mailUrl })) {
      const { pid } = first.processes[name]!;
      process.kill(pid!, 'SIGKILL');
      await expect.poll(() => stack.runFile()!.processes[name]!.pid).not.toBe(pid);
      await expect.poll(() => answers(`${url}/readyz`)).toBe(true);
    }

    const twin = await launch(START, env).ended;
    expect(twin).toMatchObject({ code: 1, output: expect.stringContaining(`as process ${first.pid}`) });
    expect(stack.runFile()?.pid).toBe(first.pid);

    const started = startedIn(env.FILMHOLD_DATA);
    process.kill(stack.pid, 'SIGTERM');
    await stack.ended;
    expect([first.pid, ...started].filter(isAlive)).toEqual([]);
    expect(stack.runFile()).toBeUndefined();
  });

  test('recovers from kill -9 with its data and secrets, also on new ports, and Ctrl-C leaves nothing', async () => {
    const env = await newStack({ MONGODB_URL: '' });
    const read = (file: string) => readFileSync(join(env.FILMHOLD_DATA, file), 'utf8');
    const connect = () =>
      MongoClient.connect(`mongodb://127.0.0.1:${JSON.parse(read('ports.json')).mongodb}`, { directConnection: true });
    const killed = await launch(START, env).running();
    const secrets = read('secrets.json');
    const before = await connect();
    await before
      .db('kept')
      .collection('notes')
      .insertOne({ text: 'still here' }, { writeConcern: { journal: true } });
    await before.close();

    const orphans = startedIn(env.FILMHOLD_DATA);
    process.kill(killed.pid, 'SIGKILL');
    process.kill(killed.processes.mongodb!.pid!, 'SIGKILL');
    await expect.poll(() => takePort(JSON.parse(read('ports.json')).mongodb)).toBeTruthy();
    expect(orphans.filter(isAlive)).toEqual([killed.processes.messaging!.pid]);

    const stack = launch(START, env);
    await stack.running();
    expect(orphans.filter(isAlive)).toEqual([]);
    expect(read('secrets.json')).toBe(secrets);
    const after = await connect();
    expect(await after.db('kept').collection('notes').findOne()).toMatchObject({ text: 'still here' });
    await after.close();

    const started = startedIn(env.FILMHOLD_DATA);
    process.kill(-stack.pid, 'SIGINT');
    expect((await stack.ended).code).toBe(0);
    expect(started.filter(isAlive)).toEqual([]);
    expect(stack.runFile()).toBeUndefined();
  });
});

describe('a start that cannot work says why, without a stack trace', () => {
  async function refusal(command: string[], env: NodeJS.ProcessEnv = {}) {
    const { code, output } = await launch(command, await newStack(env)).ended;
    expect(code).toBe(1);
    expect(output).not.toMatch(/^\s+at /m);
    return output.trim();
  }

  test('a taken port', async () => {
    const port = await takePort();
    expect(await refusal(START, { PORT: String(port) })).toBe(
      `Port ${port} is taken. Stop what uses it, or choose another: PORT=${port + 1} npm start`,
    );
  });

  test('bad settings', async () => {
    expect(await refusal(START, { PORT: 'http', AMQP_URL: 'localhost' })).toBe(
      'PORT must be a number from 1 to 65535.\nAMQP_URL must be a URL such as amqp://user:password@localhost:5672.',
    );
  });

  test('an unknown slice or option', async () => {
    expect(await refusal([...FILMHOLD, 'dev', '--only', 'chat'])).toContain('There is no slice "chat"');
    expect(await refusal([...FILMHOLD, 'start', '--dmeo'])).toContain('Usage: filmhold');
  });
});
