import { repeated } from '@filmhold/tools/flags';
import type { Plugin } from '@filmhold/tools/plugins';

export const plugin: Plugin = {
  addCommands(program) {
    program.commandsGroup('Kubernetes:');
    program
      .command('images')
      .description('Build container images, with Docker or buildah')
      .option('--only <slice>', "Build only this slice's image", repeated)
      .option('--registry <name>', "What the images' names begin with")
      .option('--tag <tag>', "The images' tag, in place of the chart's")
      .option('--base <image>', 'The base image, in place of node:24-slim')
      .option('--platform <list>', 'The platforms to build for, separated by commas')
      .option('--push', 'Push the images to the registry')
      .action(async (options) => (await import('./images/command.ts')).images(options));
    program
      .command('secrets')
      .description("Write a site's Secrets beside its values")
      .argument('<values-file>', "The site's Helm values")
      .action(async (file) => (await import('./secrets/command.ts')).secrets(file));
    program
      .command('touched')
      .description('List the slices whose images a git range changes')
      .option('--range <from..to>', 'The git range. Without one, every slice is listed')
      .option('--json', 'Print a JSON array')
      .action(async (options) => (await import('./touched/command.ts')).touched(options));
    program
      .command('test-cluster')
      .description('Run the site on a temporary Kubernetes cluster, and test it')
      .option('--keep', 'Keep the cluster until Ctrl-C')
      .action(async (options) => (await import('./cluster/test-cluster.ts')).testCluster(options));
  },
  generatedFiles: async () => (await import('./generated-files.ts')).generatedFiles(),
};
