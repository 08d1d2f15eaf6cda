import { spawn } from 'node:child_process';
import { openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { dataFolder } from '../../../../e2e/support/stack.ts';
import { TRAEFIK_VALUES } from '../../../chart.ts';
import { NODE_IP } from '../../../cluster/node/configure.ts';
import { launched } from './cluster.ts';

/** Serves the same routes, with Traefik's own timeouts. */
export const UNTUNED_PORT = 8443;

/** As Traefik's chart runs it, with our values. It is a plain process, which ends with the cluster. */
export async function startTraefik() {
  const ingressClass = {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'IngressClass',
    metadata: { name: 'traefik' },
    spec: { controller: 'traefik.io/ingress-controller' },
  };
  await launched.kubectl(['apply', '--filename=-'], JSON.stringify(ingressClass));
  const flags = [
    '--providers.kubernetesingress',
    '--global.checkNewVersion=false',
    `--entryPoints.web.address=${NODE_IP}:80`,
    ...Object.entries({ websecure: 443, untuned: UNTUNED_PORT }).flatMap(([name, port]) => [
      `--entryPoints.${name}.address=${NODE_IP}:${port}`,
      `--entryPoints.${name}.http.tls=true`,
    ]),
    ...parse(readFileSync(TRAEFIK_VALUES, 'utf8')).additionalArguments,
  ];
  const log = openSync(join(dataFolder, 'logs/traefik.log'), 'a');
  spawn('traefik', flags, { detached: true, stdio: ['ignore', log, log] }).unref();
}
