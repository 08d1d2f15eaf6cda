import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { ServiceName } from '@filmhold/contracts/common/services';
import { lastLines, Problem } from '../../bootstrap/problem.js';
import { findProgram } from '../../bootstrap/run.js';
import type { Installation } from './installation.ts';

export type ClusterOptions = { namespace?: string; kubeconfig?: string; context?: string };

interface Pod {
  metadata: { name: string; deletionTimestamp?: string };
  status: {
    conditions?: { type: string; status: string }[];
    containerStatuses?: { state: { running?: object; waiting?: { reason: string; message?: string } } }[];
  };
}

function isServing({ metadata, status: { conditions = [] } }: Pod): boolean {
  return !metadata.deletionTimestamp && conditions.some(({ type, status }) => type === 'Ready' && status === 'True');
}

const stateOf = ({ status }: Pod): NonNullable<Pod['status']['containerStatuses']>[number]['state'] =>
  status.containerStatuses?.[0]?.state ?? {};

/** The cluster is always named, so that a restore never lands in whichever one happens to be current. */
export function clusterInstallation(choice: ClusterOptions, { evenUnready = false } = {}): Installation {
  if (!choice.namespace || !(choice.kubeconfig || choice.context)) {
    throw new Problem('For a cluster, give --namespace, and --kubeconfig or --context.');
  }
  const file = findProgram(['kubectl']) ?? '';
  if (!file) throw new Problem('kubectl is not on PATH.');
  const flags = Object.entries(choice).flatMap(([name, value]) => (value ? `--${name}=${value}` : []));

  async function kubectl(...args: string[]): Promise<string> {
    const { stdout } = await promisify(execFile)(file, [...flags, ...args], { maxBuffer: Infinity }).catch(
      (error: { stderr: string }) => Promise.reject(new Problem(`kubectl failed: ${lastLines(error.stderr, 1)}`)),
    );
    return stdout.trim();
  }

  async function runJob(cronJob: string): Promise<void> {
    if (!(await kubectl('get', `cronjob/${cronJob}`, '--ignore-not-found', '--output=name'))) return;
    const job = await kubectl(
      'create',
      'job',
      `${cronJob}-${Date.now()}`,
      `--from=cronjob/${cronJob}`,
      '--output=name',
    );
    await kubectl('wait', job, '--for=condition=complete', '--timeout=5m');
    await kubectl('delete', job);
  }

  const findPod = async (service: ServiceName): Promise<string> => {
    const selector = `app.kubernetes.io/part-of=filmhold,app.kubernetes.io/component=${service}`;
    const stdout = await kubectl('get', 'pods', `--selector=${selector}`, '--output=json');
    const { items } = JSON.parse(stdout) as { items: Pod[] };
    const pod = items.find(isServing) ?? (evenUnready ? items.find((each) => stateOf(each).running) : undefined);
    if (!pod) {
      const { reason, message } = items.map((each) => stateOf(each).waiting).find(Boolean) ?? {};
      const why = reason ? ` ${[reason, message].filter(Boolean).join(': ')}` : '';
      throw new Problem(`No pod of ${service} is ready in the namespace ${choice.namespace}.${why}`);
    }
    return pod.metadata.name;
  };

  const invocationOf: Installation = async (service) => ({
    file,
    args: [...flags, 'exec', '--stdin', await findPod(service), '--', 'node', 'server/main.js'],
  });
  return Object.assign(invocationOf, { runJob });
}
