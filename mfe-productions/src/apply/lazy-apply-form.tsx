import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import type { ApplyFormProps } from './apply-form.tsx';

const PATIENCE_MS = 15_000;

/** A browser does not fetch a failed module again, so trying again means reloading. */
function Unavailable(): ReactNode {
  return <ErrorState title="Kunne ikke hente formularen." onRetry={() => location.reload()} />;
}

function load(): Promise<{ default: ComponentType<ApplyFormProps> }> {
  return new Promise((resolve) => {
    const giveUp = (): void => resolve({ default: Unavailable });
    setTimeout(giveUp, PATIENCE_MS);
    import('./apply-form.tsx').then(({ ApplyForm }) => resolve({ default: ApplyForm }), giveUp);
  });
}

const Loaded = lazy(load);

/** Those who only read a production's page never load the form and schema libraries. */
export function LazyApplyForm(props: ApplyFormProps): ReactNode {
  return (
    <Suspense fallback={<Loading label="Henter formularen…" />}>
      <Loaded {...props} />
    </Suspense>
  );
}
