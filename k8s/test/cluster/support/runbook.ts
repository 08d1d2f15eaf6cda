import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '@filmhold/tools/bootstrap/root';
import { parseDocument } from 'yaml';
import { dataFolder } from '../../../../e2e/support/stack.ts';
import { buildahOf } from '../../../cluster/image-store.ts';
import { PUSH_REGISTRY, SITE_HOST } from '../../../cluster/node/configure.ts';
import { launched, output } from './cluster.ts';
import { outsideAddresses } from './outside-servers.ts';

export const SITE_URL = `https://${SITE_HOST}`;
export const REGISTRY = `${PUSH_REGISTRY}/filmhold`;
export const siteFolder = (profile: string) => join(dataFolder, `${profile}-site`);

/** The shell blocks under one heading of a doc. */
export function blocksUnder(doc: string, heading: string) {
  const sections = readFileSync(join(ROOT, 'docs', doc), 'utf8').split(/^## /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`))!;
  return [...section.matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block!);
}

export function installSteps() {
  const [variables, images, values, secrets, databaseUsers, install, check, ...more] = blocksUnder(
    'runbook.md',
    'Install',
  );
  if (more.length > 0) throw new Error('The runbook has install steps that the test does not follow');
  return { variables, images, values, secrets, databaseUsers, install, check } as Record<string, string>;
}

/** A shell in which step 1 has been run, with the test's own values in place of the examples. */
export async function operatorOf(profile: string) {
  const site = siteFolder(profile);
  const own = { profile, site, registry: REGISTRY, ...(await outsideAddresses()) };

  function follow(block = '', more: Record<string, string> = {}) {
    if (!block) throw new Error('The runbook lacks a block that the test follows');
    const assignments = Object.entries({ ...own, ...more }).map(([name, value]) => `${name}='${value}'`);
    const preamble = [`cd '${ROOT}'`, `PATH='${dirname(buildahOf(dataFolder))}':$PATH`, installSteps().variables];
    return output('bash', ['-euo', 'pipefail', '-c', [...preamble, ...assignments, block].join('\n')]).catch(
      (error: { stdout: string; stderr: string }) =>
        Promise.reject(new Error(`${block}\n${error.stdout}\n${error.stderr}`)),
    );
  }

  function edit(changes: Record<string, unknown>) {
    const values = parseDocument(readFileSync(join(site, 'site.yaml'), 'utf8'));
    for (const [path, value] of Object.entries(changes)) {
      if (value === undefined) values.deleteIn(path.split('.'));
      else values.setIn(path.split('.'), value);
    }
    writeFileSync(join(site, 'site.yaml'), String(values));
  }

  /** What step 3 asks the reader to do. The example's host and addresses are the test's own. */
  async function fillInValues() {
    const publicKey = await output('age-keygen', ['-y', join(site, 'backup-key.txt')]);
    edit({
      'image.registry': REGISTRY,
      'image.tag': '1',
      'env.OPERATOR_NAME': 'Opdigtet Forening',
      'env.OPERATOR_CONTACT': 'kontakt@example.org',
      'backups.recipients': [publicKey.trim()],
      'monitoring.enabled': false,
      // The profile asks for more than the two cores of this node.
      'sliceDefaults.resources.requests.cpu': '10m',
    });
  }

  return { follow, edit, fillInValues };
}

/** In cert-manager's place. */
export function issueCertificate() {
  const files = [`--cert=${join(dataFolder, 'site.crt')}`, `--key=${join(dataFolder, 'site.key')}`];
  return launched.kubectl(['create', 'secret', 'tls', 'filmhold-tls', ...files]);
}
