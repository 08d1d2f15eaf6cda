import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { runOrExplain } from '@filmhold/tools/bootstrap/run';
import { PUSH_REGISTRY } from './node/configure.ts';
import { enterOf } from './node/start-node.ts';
import { shellWord, writeFiles } from './write-files.ts';

export const REGISTRY = 'localhost/filmhold';

export const buildahOf = (folder: string): string => join(folder, 'builder/buildah');

/** Writes a `buildah` that keeps everything in the cluster's folder, and pulls nothing. */
export function isolateBuildah(folder: string, buildah: string): void {
  const home = join(folder, 'builder');
  writeFiles(home, {
    '.config/containers/policy.json': {
      default: [{ type: 'reject' }],
      transports: { 'containers-storage': { '': [{ type: 'insecureAcceptAnything' }] } },
    },
    '.config/containers/registries.conf': `[[registry]]\nlocation = "${PUSH_REGISTRY}"\ninsecure = true\n`,
    buildah: `#!/bin/bash
export HOME=${shellWord(home)} BUILDAH_ISOLATION=chroot
export TMPDIR="$HOME" XDG_CONFIG_HOME="$HOME/.config"
export CONTAINERS_HELPER_BINARY_DIR=${shellWord(join(dirname(buildah), '../lib/podman'))}
# Left to itself, a build asks for higher limits than this process may have.
[ "$1" = build ] && shift && set -- build --pull=never --ulimit "nofile=$(ulimit -n)" --ulimit "nproc=$(ulimit -u)" "$@"
exec unshare --mount sh -ec 'mount -t tmpfs tmpfs /var/lib; mount -t tmpfs tmpfs /dev/shm; exec "$@"' sh \\
  ${shellWord(buildah)} --root "$HOME/store" --runroot "$HOME/run" --storage-driver overlay "$@"
`,
  });
}

/** As a file, since the servers' images must keep their upstream names. */
export async function loadImage(folder: string, image: string): Promise<void> {
  const archive = join(folder, `${image.replaceAll(/\W/g, '-')}.tar`);
  await runOrExplain(buildahOf(folder), ['push', '--quiet', image, `docker-archive:${archive}:${image}`]);
  await runOrExplain(enterOf(folder), ['ctr', '--namespace=k8s.io', 'images', 'import', archive]);
  await rm(archive);
}
