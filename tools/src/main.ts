// Each command's code is imported only when it runs, so a command starts quickly and the npm package can leave some out.
import { Argument, Command } from '@commander-js/extra-typings';
import { serviceNames } from '@filmhold/contracts/common/services';
import { Problem } from '../bootstrap/problem.js';
import { IS_PACKAGE } from '../bootstrap/root.js';
import { repeated, wholeNumber } from './flags.ts';
import type { ClusterOptions } from './operator/cluster-installation.ts';
import { loadPlugins } from './plugins.ts';
import type { StartOptions } from './stack/start.ts';

/** The other commands need the source. */
const IN_THE_PACKAGE = ['start', 'operate', 'backup', 'restore', 'doctor'];

const count = wholeNumber(0, 9_999_999);

function addStackCommands(program: Command): void {
  const siteCommand = (name: string): Command<[], StartOptions> =>
    program
      .command(name)
      .option('--demo', 'Fill an empty site with invented productions')
      .option('--without <slice>', 'Leave a slice out', repeated)
      .option('--no-build', 'Use the builds that exist');

  siteCommand('start')
    .description('Run the site from production builds')
    .action(async (options) => (await import('./stack/start.ts')).start(options));
  siteCommand('dev')
    .description('Run the site from source, with hot reload')
    .option('--only <slice>', 'Run only this slice from source', repeated)
    .action(async (options) => (await import('./stack/start.ts')).dev(options));
  program
    .command('build')
    .description('Build the slices that have changed')
    .option('--only <slice>', 'Build only this slice', repeated)
    .option('--package', 'Also bundle this command for the npm package')
    .action(async (options) => (await import('./stack/build/command.ts')).build(options));
}

function addOperatorCommands(program: Command): void {
  const operatorCommand = (name: string): Command<[], ClusterOptions> =>
    program
      .command(name)
      .option('-n, --namespace <name>', 'Act on this namespace of a cluster, not on the stack in FILMHOLD_DATA')
      .option('--kubeconfig <file>', 'Act on the cluster of this kubeconfig')
      .option('--context <name>', 'Act on the cluster of this context');

  operatorCommand('operate')
    .description("Run one of a service's commands, or list them")
    .addArgument(new Argument('<service>', 'The service').choices(serviceNames))
    .argument('[command...]', 'The command and its arguments')
    .action(async (service, words, cluster) =>
      (await import('./operator/commands.ts')).operate(service, words, cluster),
    );
  operatorCommand('backup')
    .description('Save the databases and files of a running site')
    .argument('<file>', 'The file to write, or - for standard output')
    .action(async (file, cluster) => (await import('./operator/commands.ts')).backup(file, cluster));
  operatorCommand('restore')
    .description('Load a backup into a running site that is empty')
    .argument('<file>', 'The file to read, or - for standard input')
    .action(async (file, cluster) => (await import('./operator/commands.ts')).restore(file, cluster));
  operatorCommand('doctor')
    .description('Check a site end to end, and say what to fix')
    .option('--mail <address>', 'Also send a test mail to this address')
    .action(async (options) => (await import('./operator/commands.ts')).doctor(options));
  program
    .command('seed')
    .description('Fill the running local site with invented postings and people')
    .option('--productions <count>', 'How many postings to add', count, 10_000)
    .option('--profiles <count>', 'How many profiles to add', count, 5000)
    .action(async (options) => (await import('./operator/seed/command.ts')).seed(options));
}

function addVerifyCommands(program: Command): void {
  program
    .command('test')
    .description('Lint, check format and types, and run the tests')
    .option('--only <workspace>', 'Check only this workspace, and run the tests that cover it', repeated)
    .action(async (options) => (await import('./verify/checks/command.ts')).test('quick', options));
  program
    .command('test-system')
    .description('Run the slow tests, such as those that start stacks or stop processes')
    .option('--only <workspace>', 'Run only the tests that cover this workspace', repeated)
    .action(async (options) => (await import('./verify/checks/command.ts')).test('system', options));
  program
    .command('test-gate')
    .description('Run the checks that must pass before any image is pushed')
    .action(async () => (await import('./verify/checks/command.ts')).testGate());
  program
    .command('test-faults')
    .description('Kill and freeze the parts of a temporary site, and audit it')
    .option('--seed <n>', 'Repeat the run that printed this seed', wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .option('--faults <n>', 'How many faults to cause', wholeNumber(1, 9_999_999))
    .option('--break-outbox', 'Lose events on purpose, to see the audit fail')
    .action(async (options) => (await import('./verify/faults/command.ts')).testFaults(options));
  program
    .command('bench')
    .description('Measure a temporary site against a plain baseline')
    .option('--productions <count>', 'How many postings the site grows to', count, 100_000)
    .option('--only <part>', 'Measure only this part', repeated)
    .action(async (options) => (await import('./verify/bench/command.ts')).bench(options));
  program
    .command('bench-uploads')
    .description("Measure the upload service's memory with the largest pictures")
    .action(async () => (await import('./verify/bench/uploads-command.ts')).benchUploads());
  program
    .command('freeze')
    .description("Keep this version's data and schemas as fixtures for later versions")
    .action(async () => (await import('./verify/frozen/command.ts')).freeze());
  program
    .command('docs')
    .description('Write the API and event reference, and the other generated files')
    .action(async () => (await import('./verify/reference/command.ts')).docs());
}

export async function main(args: string[]): Promise<void> {
  const [name = 'help'] = args;
  if (IS_PACKAGE && ![...IN_THE_PACKAGE, 'help', '--help', '-h'].includes(name)) {
    throw new Problem(`\`filmhold ${name}\` needs a checkout. The package has: ${IN_THE_PACKAGE.join(', ')}.`);
  }
  const program = new Command('filmhold').showHelpAfterError();
  addStackCommands(program.commandsGroup('The local stack:'));
  addOperatorCommands(program.commandsGroup('Operating a site:'));
  addVerifyCommands(program.commandsGroup('Verification:'));
  for (const plugin of await loadPlugins()) plugin.addCommands(program);
  await program.parseAsync(args, { from: 'user' });
}
