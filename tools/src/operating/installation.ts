import type { ServiceName } from '@filmhold/contracts/services';
import type { Options } from '../main.ts';
import { siteSettings } from '../site/site-settings.ts';
import { clusterInstallation } from './cluster-installation.ts';
import { localInstallation } from './local-installation.ts';

/** The program that runs a service's `main`. A command's name and arguments go after `args`. */
export interface Invocation {
  file: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
}

/** A running site, on this machine or in a cluster. */
export type Installation = (service: ServiceName) => Promise<Invocation>;

export function chooseInstallation({ namespace, kubeconfig, context }: Options): Installation {
  if ([namespace, kubeconfig, context].every((option) => option === undefined)) {
    return localInstallation(siteSettings(process.env).dataFolder);
  }
  return clusterInstallation({ namespace, kubeconfig, context });
}
