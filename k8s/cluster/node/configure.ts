import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { writeFiles } from '../write-files.ts';

/** Both exist only inside the cluster's own network namespace. */
export const NODE_IP = '10.244.0.1';
export const SERVICE_RANGE = '10.96.0.0/24';
export const PAUSE_IMAGE = 'localhost/stand-in/pause:1';
/** These two are known only inside the cluster's namespaces too. */
export const SITE_HOST = 'filmhold.example.org';
export const PUSH_REGISTRY = 'localhost:5000';

function kubeconfig(folder: string, token: string): object {
  const certificate = join(folder, 'certificates/apiserver.crt');
  return {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name: 'test', cluster: { server: `https://${NODE_IP}:6443`, 'certificate-authority': certificate } }],
    users: [{ name: 'test', user: { token } }],
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
    'current-context': 'test',
  };
}

function kubelet(folder: string): object {
  return {
    apiVersion: 'kubelet.config.k8s.io/v1beta1',
    kind: 'KubeletConfiguration',
    authentication: { anonymous: { enabled: true }, webhook: { enabled: false } },
    authorization: { mode: 'AlwaysAllow' },
    containerRuntimeEndpoint: 'unix:///run/containerd/containerd.sock',
    cgroupDriver: 'cgroupfs',
    failCgroupV1: false,
    failSwapOn: false,
    oomScoreAdj: 0,
    hairpinMode: 'hairpin-veth',
    clusterDNS: [NODE_IP],
    clusterDomain: 'cluster.local',
    resolvConf: '',
    volumePluginDir: join(folder, 'plugins'),
    // The default thresholds are percentages of the disk, and would evict images that cannot be pulled again.
    evictionHard: { 'memory.available': '100Mi', 'nodefs.available': '200Mi' },
    imageGCHighThresholdPercent: 100,
  };
}

function containerd(folder: string, cniPlugins: string): string {
  return `version = 2
disabled_plugins = ["io.containerd.internal.v1.opt", "io.containerd.snapshotter.v1.aufs"]
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "${PAUSE_IMAGE}"
restrict_oom_score_adj = true
disable_apparmor = true
cni = { bin_dir = "${cniPlugins}", conf_dir = "${join(folder, 'cni')}" }
`;
}

const podNetwork = {
  cniVersion: '0.4.0',
  name: 'pods',
  plugins: [
    {
      type: 'bridge',
      bridge: 'pods',
      hairpinMode: true,
      ipam: {
        type: 'host-local',
        ranges: [[{ subnet: NODE_IP.replace(/1$/, '0/24'), gateway: NODE_IP }]],
        routes: [{ dst: SERVICE_RANGE }],
      },
    },
  ],
};

/** Writes the files that start.sh names. */
export function configureNode(folder: string, cniPlugins: string): void {
  const token = randomBytes(24).toString('hex');
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  writeFiles(folder, {
    'tokens.csv': `${token},test,test,system:masters\n`,
    'accounts.key': privateKey.export({ type: 'pkcs1', format: 'pem' }).toString(),
    kubeconfig: kubeconfig(folder, token),
    'kubelet.json': kubelet(folder),
    'containerd.toml': containerd(folder, cniPlugins),
    'cni/pods.conflist': podNetwork,
    hosts: `127.0.0.1 localhost\n${NODE_IP} ${SITE_HOST}\n`,
    'registry.json': {
      version: '0.1',
      http: { addr: PUSH_REGISTRY },
      storage: { filesystem: { rootdirectory: join(folder, 'registry') } },
    },
    Corefile: `. {\n  bind ${NODE_IP}\n  kubernetes cluster.local {\n    kubeconfig ${folder}/kubeconfig test\n  }\n}\n`,
  });
}
