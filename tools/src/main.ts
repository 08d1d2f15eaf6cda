import { parseArgs } from 'node:util';
import { Problem } from '../bootstrap/problem.js';
import { IS_PACKAGE } from '../bootstrap/root.js';

const USAGE = `Usage: filmhold <command>

  start [--demo] [--without <slice>] [--no-build]   Run the site from production builds
  dev   [--only <slice>] [--demo] [--without ...]   Run it with hot reload
  build [--only <slice>] [--package]                Build what has changed, and with --package this command too
  test  [--only <workspace>]                        Lint, check format and types, and run the tests
  test-faults [--seed <n>] [--break-outbox]         Kill and freeze the parts of a site of its own, and audit it
  test-cluster [--keep]                             Run the site on a Kubernetes cluster of its own, and try it
  images [--only <slice>] [--registry <name>] [--tag <tag>] [--base <image>] [--push]
                                                    Build container images, with Docker or buildah
  touched [--range <from>..<to>] [--json]           List the slices that a git range changes
  seed  [--productions <count>]                     Fill the running site with invented postings
  bench [--productions <count>]                     Measure a site of its own against a plain baseline
  bench-uploads                                     Measure the upload service's memory with the largest pictures
  freeze                                            Keep this version's data and schemas as fixtures for later ones
  docs                                              Write the API and event reference from the contracts

  operate <service> [<command> ...]                 Run one of a service's commands, or list them
  backup  <file>                                    Save the databases and files of a running site
  restore <file>                                    Load a backup into a running site that is empty

The last three act on the stack in FILMHOLD_DATA, or on a cluster: --namespace, and --kubeconfig or --context.`;

const options = {
  only: { type: 'string', multiple: true },
  without: { type: 'string', multiple: true },
  package: { type: 'boolean' },
  demo: { type: 'boolean' },
  'no-build': { type: 'boolean' },
  namespace: { type: 'string', short: 'n' },
  kubeconfig: { type: 'string' },
  context: { type: 'string' },
  seed: { type: 'string' },
  'break-outbox': { type: 'boolean' },
  keep: { type: 'boolean' },
  registry: { type: 'string' },
  tag: { type: 'string' },
  base: { type: 'string' },
  push: { type: 'boolean' },
  range: { type: 'string' },
  productions: { type: 'string' },
  json: { type: 'boolean' },
} as const;

export type Options = ReturnType<typeof parseArgs<{ options: typeof options }>>['values'];

interface Command {
  takes: (keyof Options)[];
  allowPositionals?: boolean;
  load: () => Promise<(options: Options, words: string[]) => Promise<void>>;
}

const operating = (name: 'operate' | 'backup' | 'restore'): Command => ({
  takes: ['namespace', 'kubeconfig', 'context'],
  allowPositionals: true,
  load: async () => (await import('./commands/operate.ts'))[name],
});

const commands: Record<string, Command> = {
  start: { takes: ['demo', 'without', 'no-build'], load: async () => (await import('./commands/start.ts')).start },
  dev: { takes: ['only', 'demo', 'without', 'no-build'], load: async () => (await import('./commands/start.ts')).dev },
  build: { takes: ['only', 'package'], load: async () => (await import('./commands/build.ts')).build },
  test: { takes: ['only'], load: async () => (await import('./commands/test.ts')).test },
  'test-faults': {
    takes: ['seed', 'break-outbox'],
    load: async () => (await import('./commands/test-faults.ts')).testFaults,
  },
  'test-cluster': {
    takes: ['keep'],
    load: async () => (await import('../../k8s/cluster/test-cluster.ts')).testCluster,
  },
  images: {
    takes: ['only', 'registry', 'tag', 'base', 'push'],
    load: async () => (await import('../../k8s/images/commands.ts')).images,
  },
  touched: { takes: ['range', 'json'], load: async () => (await import('../../k8s/images/commands.ts')).touched },
  seed: { takes: ['productions'], load: async () => (await import('./commands/seed.ts')).seed },
  bench: { takes: ['productions'], load: async () => (await import('./commands/bench.ts')).bench },
  'bench-uploads': { takes: [], load: async () => (await import('./commands/bench-uploads.ts')).benchUploads },
  freeze: { takes: [], load: async () => (await import('./commands/freeze.ts')).freeze },
  docs: { takes: [], load: async () => (await import('./commands/docs.ts')).docs },
  operate: operating('operate'),
  backup: operating('backup'),
  restore: operating('restore'),
};

/** The others need the source. */
const IN_THE_PACKAGE = ['start', 'operate', 'backup', 'restore'];

function parseOptions(
  { takes, allowPositionals }: Command,
  args: string[],
): { values: Options; positionals: string[] } {
  try {
    return parseArgs({
      args,
      allowPositionals,
      options: Object.fromEntries(takes.map((name) => [name, options[name]])),
    });
  } catch (error) {
    throw new Problem(`${(error as Error).message}\n\n${USAGE}`);
  }
}

export async function main([name = '', ...args]: string[]): Promise<void> {
  if (['help', '--help'].includes(name) || args.includes('--help')) return console.log(USAGE);
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) throw new Problem(USAGE);
  if (IS_PACKAGE && !IN_THE_PACKAGE.includes(name)) {
    throw new Problem(`\`filmhold ${name}\` needs a checkout. The package has: ${IN_THE_PACKAGE.join(', ')}.`);
  }
  const { values, positionals } = parseOptions(command, args);
  const carryOut = await command.load();
  await carryOut(values, positionals);
}
