import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const hasCgroupV1 = (): boolean => existsSync('/sys/fs/cgroup/memory/memory.limit_in_bytes');

/** Makes a cgroup below this process's own in each hierarchy, so that the caller's limits hold for the cluster. */
export function makeCgroups(name: string): string[] {
  const groups = readFileSync('/proc/self/cgroup', 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(':'))
    .map(([, controllers = '', own = '']) => join('/sys/fs/cgroup', controllers.replace('name=', '') || 'unified', own))
    .filter((own) => existsSync(own))
    .map((own) => join(own, name));
  for (const group of groups) {
    mkdirSync(group);
    // By default the cluster's forty processes would together get the CPU share of one process outside it.
    if (existsSync(join(group, 'cpu.shares'))) writeFileSync(join(group, 'cpu.shares'), '8192');
    // A cpuset takes no process until it has cores and memory.
    for (const file of ['cpuset.cpus', 'cpuset.mems'].filter((setting) => existsSync(join(group, setting)))) {
      writeFileSync(join(group, file), readFileSync(join(dirname(group), file)));
    }
  }
  return groups;
}

export function removeCgroup(group: string): void {
  for (const entry of readdirSync(group, { withFileTypes: true })) {
    if (entry.isDirectory()) removeCgroup(join(group, entry.name));
  }
  rmdirSync(group);
}
