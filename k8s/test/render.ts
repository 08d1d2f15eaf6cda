import { execFileSync } from 'node:child_process';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { CHART, chartTools } from '../chart.ts';

const tools = await chartTools();

/** Throws what the tool says when it fails. It is given no cluster to talk to. */
export function runTool(name: string, args: string[], input?: string) {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, KUBECONFIG: devNull };
  try {
    return execFileSync(join(tools, name), args, { input, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    const { stdout = '', message } = error as Error & { stdout?: string };
    throw new Error(`${message}\n${stdout}`);
  }
}

// oxlint-disable-next-line typescript/no-explicit-any -- The tests reach into objects of a dozen kinds.
export type Manifest = Record<string, any>;

export function render(values: object = {}, ...flags: string[]) {
  const args = ['template', 'release', CHART, '--namespace=film', '--set=image.registry=example.org', ...flags];
  const text = runTool('helm', [...args, '--values=-'], JSON.stringify(values));
  const all: Manifest[] = parseAllDocuments(text).flatMap((document) => document.toJS() ?? []);
  const ofKind = (kind: string) => all.filter((manifest) => manifest.kind === kind);
  const find = (kind: string, name: string) =>
    ofKind(kind).find(({ metadata }) => metadata.name === `filmhold-${name}`)!;
  const container = (slice: string) => find('Deployment', slice).spec.template.spec.containers[0];
  const env = (slice: string): Manifest =>
    Object.fromEntries(container(slice).env.map(({ name, value, valueFrom }: Manifest) => [name, value ?? valueFrom]));
  return { all, ofKind, find, container, env, names: all.map(({ kind, metadata }) => `${kind}/${metadata.name}`) };
}
