import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '@filmhold/tools/bootstrap/problem';
import { runOrExplain } from '@filmhold/tools/bootstrap/run';
import type { Programs } from '../programs.ts';
import { shellWord, writeFiles } from '../write-files.ts';
import { makeCgroups, removeCgroup } from './cgroups.ts';
import { configureNode, NODE_IP, SERVICE_RANGE, SITE_HOST } from './configure.ts';

const UNSHARE = 'unshare --net --mount --pid --cgroup --uts --ipc --fork --kill-child --mount-proc';

/** The program that runs a command inside the cluster's namespaces. */
export const enterOf = (folder: string): string => join(folder, 'enter');

/** Starts a one-node cluster whose files are all in `folder`. It registers its teardown with `cleanUp`. */
export async function startNode(folder: string, programs: Programs, cleanUp: AsyncDisposableStack): Promise<void> {
  configureNode(folder, programs.cniPlugins);
  // Nothing of the caller's environment, where another cluster's address or kubeconfig may be named.
  const env = {
    ...programs.env,
    HOME: folder,
    KUBECONFIG: join(folder, 'kubeconfig'),
    NODE_IP,
    SERVICE_RANGE,
    SITE_HOST,
  };

  const cgroups = makeCgroups(basename(folder));
  cleanUp.defer(() => cgroups.forEach(removeCgroup));
  const joinCgroups = cgroups.map((group) => `echo $$ > ${shellWord(join(group, 'cgroup.procs'))}`).join('\n');
  const script = [`${joinCgroups}\nexec ${UNSHARE} bash "$@"`, 'sh', join(import.meta.dirname, 'isolate.sh'), folder];
  const node = spawn('sh', ['-ec', ...script], { env, stdio: ['pipe', 'inherit', 'inherit'], detached: true });
  const ended = once(node, 'exit');
  cleanUp.defer(async () => {
    node.stdin.destroy();
    await ended;
  });

  while (!existsSync(join(folder, 'started'))) {
    if (node.exitCode !== null || node.signalCode) throw new Problem('The namespaces could not be set up.');
    await sleep(200);
  }
  const init = readFileSync(`/proc/${node.pid}/task/${node.pid}/children`, 'utf8').trim();
  const variables = Object.entries(env).map(([name, value]) => shellWord(`${name}=${value}`));
  const enter = `nsenter --target ${init} --net --mount --pid --wdns="$PWD" env -i ${variables.join(' ')}`;
  writeFiles(folder, { enter: `#!/bin/sh\nexec ${enter} "$@"\n` });

  for (const state of ['create', 'condition=Ready']) {
    await runOrExplain(enterOf(folder), ['kubectl', 'wait', 'node/node', `--for=${state}`, '--timeout=3m']);
  }
}
