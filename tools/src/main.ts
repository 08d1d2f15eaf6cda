import { parseArgs } from 'node:util';
import { Problem } from '../bootstrap/problem.js';

const USAGE = `Usage: filmhold <command>

  start [--demo] [--without <slice>] [--no-build]   Run the site from production builds
  dev   [--only <slice>] [--demo] [--without ...]   Run it with hot reload
  build [--only <slice>]                            Build what has changed
  test  [--only <workspace>]                        Lint, check format and types, and run the tests
  docs                                              Write the API and event reference from the contracts`;

const options = {
  only: { type: 'string', multiple: true },
  without: { type: 'string', multiple: true },
  demo: { type: 'boolean' },
  'no-build': { type: 'boolean' },
} as const;

export type Options = ReturnType<typeof parseArgs<{ options: typeof options }>>['values'];

interface Command {
  takes: (keyof Options)[];
  load: () => Promise<(options: Options) => Promise<void>>;
}

const commands: Record<string, Command> = {
  start: { takes: ['demo', 'without', 'no-build'], load: async () => (await import('./commands/start.ts')).start },
  dev: { takes: ['only', 'demo', 'without', 'no-build'], load: async () => (await import('./commands/start.ts')).dev },
  build: { takes: ['only'], load: async () => (await import('./commands/build.ts')).build },
  test: { takes: ['only'], load: async () => (await import('./commands/test.ts')).test },
  docs: { takes: [], load: async () => (await import('./commands/docs.ts')).docs },
};

function parseOptions({ takes }: Command, args: string[]): Options {
  try {
    return parseArgs({ args, options: Object.fromEntries(takes.map((name) => [name, options[name]])) }).values;
  } catch (error) {
    throw new Problem(`${(error as Error).message}\n\n${USAGE}`);
  }
}

export async function main([name = '', ...args]: string[]): Promise<void> {
  if (['help', '--help'].includes(name) || args.includes('--help')) return console.log(USAGE);
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) throw new Problem(USAGE);
  const given = parseOptions(command, args);
  const carryOut = await command.load();
  await carryOut(given);
}
