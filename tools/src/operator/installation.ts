import type { ServiceName } from '@filmhold/contracts/common/services';
import type { Invocation } from '../stack/site/invocations.ts';
import { siteSettings } from '../stack/site/site-settings.ts';
import { clusterInstallation, type ClusterOptions } from './cluster-installation.ts';
import { localInstallation } from './local-installation.ts';

/** A running site, on this machine or in a cluster. */
export interface Installation {
  (service: ServiceName): Promise<Invocation>;
  /** Runs a CronJob now, if the site has it, and waits for its end. */
  runJob?: (cronJob: string) => Promise<void>;
}

export function chooseInstallation(
  { namespace, kubeconfig, context }: ClusterOptions,
  pods?: { evenUnready: boolean },
): Installation {
  if ([namespace, kubeconfig, context].every((option) => option === undefined)) {
    return localInstallation(siteSettings(process.env).dataFolder);
  }
  return clusterInstallation({ namespace, kubeconfig, context }, pods);
}
