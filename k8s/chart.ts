import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { condaPrograms, INSTALL_MICROMAMBA } from '@filmhold/tools/bootstrap/conda';
import { Problem } from '@filmhold/tools/bootstrap/problem';
import { parse } from 'yaml';

export const CHART = join(import.meta.dirname, 'chart');
export const PRODUCTION_VALUES = join(import.meta.dirname, 'values-production.yaml');
export const SMALL_VALUES = join(import.meta.dirname, 'values-small.yaml');
export const TRAEFIK_VALUES = join(import.meta.dirname, 'traefik-values.yaml');

export const chartFile = <Content>(name: string): Content => parse(readFileSync(join(CHART, name), 'utf8')) as Content;

export const defaultTag = (): string => chartFile<{ appVersion: string }>('Chart.yaml').appVersion;

export const bundledServers = (): Record<'mongodb' | 'rabbitmq' | 'files' | 'smtp', { image: string }> =>
  chartFile<{ servers: ReturnType<typeof bundledServers> }>('values.yaml').servers;

/** As `condaPrograms`, for programs that have no other source. */
export async function fromConda(name: string, packages: string[]): Promise<string> {
  const programs = await condaPrograms(name, packages);
  if (!programs) throw new Problem(`Installing ${packages.join(', ')} needs micromamba: ${INSTALL_MICROMAMBA}`);
  return programs;
}

/** The folder of helm and actionlint. */
export const chartTools = (): Promise<string> => fromConda('chart-checks', ['kubernetes-helm=4.2', 'actionlint=1.7']);
