import { ErrorState } from '@filmhold/ui/error-state.tsx';
import type { ComponentType, ReactNode } from 'react';
import { LoadBoundary } from './load-boundary.tsx';

const TIMEOUT_MS = 15_000;

/** A component whose code is fetched when it is first shown, which keeps the form libraries off the public pages. */
export function lazyComponent<Props extends object>(
  name: string,
  importModule: () => Promise<{ default: ComponentType<Props> }>,
  loading: ReactNode = <output>Henter formularen…</output>,
): ComponentType<Props> {
  const load = (): Promise<ComponentType<Props>> =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`${name} did not load in ${TIMEOUT_MS} ms`)), TIMEOUT_MS);
      importModule().then((module) => resolve(module.default), reject);
    });
  // A browser does not fetch a failed module again, so trying again means reloading.
  const fallback = <ErrorState title="Kunne ikke hente formularen." onRetry={() => location.reload()} />;
  return (props) => <LoadBoundary name={name} load={load} props={props} loading={loading} fallback={fallback} />;
}
