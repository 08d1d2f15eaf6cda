import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { ServiceName } from '@filmhold/contracts/common/services';
import { Problem } from '../../bootstrap/problem.js';
import type { Installation } from './installation.ts';

/** Streams what a service's command prints. If the command fails, the stream ends by throwing its error message. */
export async function* outputOf(
  installation: Installation,
  service: ServiceName,
  command: string[],
  input: AsyncIterable<Buffer> | Buffer[] = [],
): AsyncGenerator<Buffer> {
  const { file, args, env } = await installation(service);
  const child = spawn(file, [...args, ...command], { env });
  const kill = (): boolean => child.kill();
  process.once('exit', kill);
  const ended = Promise.all([once(child, 'close'), text(child.stderr)]);
  // A command that refuses closes its input, and its exit code says so.
  child.stdin.on('error', () => undefined);
  const source = Readable.from(input, { objectMode: false });
  source.on('error', () => child.stdin.end()).pipe(child.stdin);
  try {
    yield* child.stdout;
    const [[code], remarks] = await ended;
    if (source.errored) throw source.errored;
    const said = remarks.replace(/^command terminated with exit code \d+$/m, '').trim();
    if (code !== 0) throw new Problem(`${service}: ${said || 'The command was cut short.'}`);
    if (said) console.error(`${service}: ${said}`);
  } finally {
    process.off('exit', kill);
    source.destroy();
    kill();
  }
}

export async function runInService(...call: Parameters<typeof outputOf>): Promise<string> {
  return (await text(outputOf(...call))).trim();
}
