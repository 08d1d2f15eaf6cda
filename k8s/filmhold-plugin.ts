import type { Plugin } from '@filmhold/tools/plugins';

export const plugin: Plugin = {
  commands: {
    images: {
      help: [
        '[--only <slice>] [--registry <name>] [--tag <tag>] [--base <image>] [--platform <list>] [--push]',
        'Build container images, with Docker or buildah',
      ],
      takes: ['only', 'registry', 'tag', 'base', 'platform', 'push'],
      load: async () => (await import('./images/command.ts')).images,
    },
    secrets: {
      help: ['<values file>', "Write a site's Secrets beside its values"],
      takes: [],
      allowPositionals: true,
      load: async () => (await import('./secrets/command.ts')).secrets,
    },
    touched: {
      help: ['[--range <from>..<to>] [--json]', 'List the slices whose images a git range changes'],
      takes: ['range', 'json'],
      load: async () => (await import('./touched/command.ts')).touched,
    },
    'test-cluster': {
      help: ['[--keep]', 'Run the site on a Kubernetes cluster of its own, and try it'],
      takes: ['keep'],
      load: async () => (await import('./cluster/test-cluster.ts')).testCluster,
    },
  },
  generatedFiles: async () => (await import('./generated-files.ts')).generatedFiles(),
};
