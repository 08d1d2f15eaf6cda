import type { ReactNode } from 'react';
import type { EmbeddedComponents } from './embedded-components.ts';
import { LoadBoundary } from './load-boundary.tsx';
import { loadComponent } from './shared.ts';

interface EmbeddedProps<Name extends keyof EmbeddedComponents> {
  name: Name;
  props: EmbeddedComponents[Name];
  /** Shown in place of the standard text when the component cannot be loaded, or throws. */
  fallback?: ReactNode;
}

const unavailable = <p role="alert">Denne del af Filmhold svarer ikke lige nu. Genindlæs siden om lidt.</p>;

/** Another remote's component. Its failure never reaches the page around it. */
export function Embedded<Name extends keyof EmbeddedComponents>({
  name,
  props,
  fallback,
}: EmbeddedProps<Name>): ReactNode {
  return (
    <LoadBoundary
      key={name}
      name={name}
      load={() => loadComponent<EmbeddedComponents[Name]>(name)}
      props={props}
      loading={<output>Henter…</output>}
      fallback={fallback ?? unavailable}
    />
  );
}
