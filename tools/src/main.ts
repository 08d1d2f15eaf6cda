import { parseArgs } from 'node:util';
import { Problem } from '../bootstrap/problem.js';
import { IS_PACKAGE } from '../bootstrap/root.js';
import { type Options, options } from './options.ts';
import { type Command, loadPlugins } from './plugins.ts';

const developing: Record<string, Command> = {
  start: {
    help: ['[--demo] [--without <slice>] [--no-build]', 'Run the site from production builds'],
    takes: ['demo', 'without', 'no-build'],
    load: async () => (await import('./stack/start.ts')).start,
  },
  dev: {
    help: ['[--only <slice>] [--demo] [--without ...]', 'Run it with hot reload'],
    takes: ['only', 'demo', 'without', 'no-build'],
    load: async () => (await import('./stack/start.ts')).dev,
  },
  build: {
    help: ['[--only <slice>] [--package]', 'Build what has changed, and with --package this command too'],
    takes: ['only', 'package'],
    load: async () => (await import('./stack/build/command.ts')).build,
  },
  test: {
    help: ['[--only <workspace>]', 'Lint, check format and types, and run the tests'],
    takes: ['only'],
    load: async () => (await import('./verify/checks/command.ts')).test,
  },
  'test-system': {
    help: ['', 'Run the slow tests, such as those that start stacks or stop processes'],
    takes: [],
    load: async () => (await import('./verify/checks/command.ts')).testSystem,
  },
  'test-gate': {
    help: ['', 'Run the checks that must pass before any image is pushed'],
    takes: [],
    load: async () => (await import('./verify/checks/command.ts')).testGate,
  },
  'test-faults': {
    help: [
      '[--seed <n>] [--faults <n>] [--break-outbox]',
      'Kill and freeze the parts of a site of its own, and audit it',
    ],
    takes: ['seed', 'faults', 'break-outbox'],
    load: async () => (await import('./verify/faults/command.ts')).testFaults,
  },
  seed: {
    help: ['[--productions <count>] [--profiles <count>]', 'Fill the running site with invented postings and people'],
    takes: ['productions', 'profiles'],
    load: async () => (await import('./operator/seed/command.ts')).seed,
  },
  bench: {
    help: ['[--productions <count>] [--only <parts>]', 'Measure a site of its own against a plain baseline'],
    takes: ['productions', 'only'],
    load: async () => (await import('./verify/bench/command.ts')).bench,
  },
  'bench-uploads': {
    help: ['', "Measure the upload service's memory with the largest pictures"],
    takes: [],
    load: async () => (await import('./verify/bench/uploads-command.ts')).benchUploads,
  },
  freeze: {
    help: ['', "Keep this version's data and schemas as fixtures for later ones"],
    takes: [],
    load: async () => (await import('./verify/frozen/command.ts')).freeze,
  },
  docs: {
    help: ['', 'Write the API and event reference, and the other generated files'],
    takes: [],
    load: async () => (await import('./verify/reference/command.ts')).docs,
  },
};

const operatorCommand = (name: 'operate' | 'backup' | 'restore', ...help: Command['help']): Command => ({
  help,
  takes: ['namespace', 'kubeconfig', 'context'],
  allowPositionals: true,
  load: async () => (await import('./operator/commands.ts'))[name],
});

const operating: Record<string, Command> = {
  operate: operatorCommand('operate', '<service> [<command> ...]', "Run one of a service's commands, or list them"),
  backup: operatorCommand('backup', '<file or ->', 'Save the databases and files of a running site'),
  restore: operatorCommand('restore', '<file or ->', 'Load a backup into a running site that is empty'),
  doctor: {
    help: ['[--mail <address>]', 'Check a site end to end, and say what to mend'],
    takes: ['namespace', 'kubeconfig', 'context', 'mail'],
    load: async () => (await import('./operator/commands.ts')).doctor,
  },
};

/** The others need the source. */
const IN_THE_PACKAGE = ['start', 'operate', 'backup', 'restore', 'doctor'];
const SUMMARY_COLUMN = 52;

function helpLine([
  name,
  {
    help: [args, summary],
  },
]: [string, Command]): string {
  const call = `  ${name} ${args}`;
  return (
    (call.length < SUMMARY_COLUMN ? call.padEnd(SUMMARY_COLUMN) : `${call}\n${' '.repeat(SUMMARY_COLUMN)}`) + summary
  );
}

function usageOf(groups: Record<string, Command>[]): string {
  return [
    'Usage: filmhold <command>',
    ...groups.map((group) => Object.entries(group).map(helpLine).join('\n')),
    'The last four act on the stack in FILMHOLD_DATA, or on a cluster: --namespace, and --kubeconfig or --context.',
  ].join('\n\n');
}

function parseOptions(
  { takes, allowPositionals }: Command,
  args: string[],
  usage: string,
): { values: Options; positionals: string[] } {
  try {
    return parseArgs({
      args,
      allowPositionals,
      options: Object.fromEntries(takes.map((name) => [name, options[name]])),
    });
  } catch (error) {
    throw new Problem(`${(error as Error).message}\n\n${usage}`);
  }
}

export async function main([name = '', ...args]: string[]): Promise<void> {
  const groups = [developing, ...(await loadPlugins()).map(({ commands }) => commands), operating];
  const usage = usageOf(groups);
  if (['help', '--help'].includes(name) || args.includes('--help')) return console.log(usage);
  if (IS_PACKAGE && name && !IN_THE_PACKAGE.includes(name)) {
    throw new Problem(`\`filmhold ${name}\` needs a checkout. The package has: ${IN_THE_PACKAGE.join(', ')}.`);
  }
  const command = groups.find((group) => Object.hasOwn(group, name))?.[name];
  if (!command) throw new Problem(usage);
  const { values, positionals } = parseOptions(command, args, usage);
  const runCommand = await command.load();
  await runCommand(values, positionals);
}
