import type { parseArgs } from 'node:util';

/** Every flag of every command. */
export const options = {
  only: { type: 'string', multiple: true },
  without: { type: 'string', multiple: true },
  package: { type: 'boolean' },
  demo: { type: 'boolean' },
  'no-build': { type: 'boolean' },
  namespace: { type: 'string', short: 'n' },
  kubeconfig: { type: 'string' },
  context: { type: 'string' },
  mail: { type: 'string' },
  faults: { type: 'string' },
  platform: { type: 'string' },
  seed: { type: 'string' },
  'break-outbox': { type: 'boolean' },
  keep: { type: 'boolean' },
  registry: { type: 'string' },
  tag: { type: 'string' },
  base: { type: 'string' },
  push: { type: 'boolean' },
  range: { type: 'string' },
  productions: { type: 'string' },
  profiles: { type: 'string' },
  json: { type: 'boolean' },
} as const;

export type Options = ReturnType<typeof parseArgs<{ options: typeof options }>>['values'];
