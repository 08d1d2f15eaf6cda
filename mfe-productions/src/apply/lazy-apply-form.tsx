import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { LoadBoundary } from '@filmhold/web-kit/load-boundary.tsx';
import type { ComponentType, ReactNode } from 'react';
import type { ApplyFormProps } from './apply-form.tsx';

const PATIENCE_MS = 15_000;

function load(): Promise<ComponentType<ApplyFormProps>> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`The apply form did not load in ${PATIENCE_MS} ms`)), PATIENCE_MS);
    import('./apply-form.tsx').then(({ ApplyForm }) => resolve(ApplyForm), reject);
  });
}

/** Those who only read a production's page never load the form and schema libraries. */
export function LazyApplyForm(props: ApplyFormProps): ReactNode {
  return (
    <LoadBoundary
      name="apply-form"
      load={load}
      props={props}
      loading={<Loading label="Henter formularen…" />}
      // A browser does not fetch a failed module again, so trying again means reloading.
      fallback={<ErrorState title="Kunne ikke hente formularen." onRetry={() => location.reload()} />}
    />
  );
}
