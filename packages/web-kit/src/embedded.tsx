import type { EmbeddedComponents } from '@filmhold/contracts/browser';
import { loadComponent } from './shared.ts';
import { Component, type ComponentType, type ReactNode } from 'react';

interface Props<Name extends keyof EmbeddedComponents> {
  name: Name;
  props: EmbeddedComponents[Name];
  /** Shown in place of the standard text when the component cannot be loaded, or throws. */
  fallback?: ReactNode;
}

interface State<Name extends keyof EmbeddedComponents> {
  Loaded?: ComponentType<EmbeddedComponents[Name]>;
  failed?: true;
}

/** Another remote's component. It is a class because only a class can keep that component's errors from the page. */
export class Embedded<Name extends keyof EmbeddedComponents> extends Component<Props<Name>, State<Name>> {
  override state: State<Name> = {};

  static getDerivedStateFromError(): { failed: true } {
    return { failed: true };
  }

  override componentDidMount(): void {
    void this.load();
  }

  private async load(): Promise<void> {
    try {
      this.setState({ Loaded: await loadComponent<EmbeddedComponents[Name]>(this.props.name) });
    } catch (error) {
      console.error(error);
      this.setState({ failed: true });
    }
  }

  override render(): ReactNode {
    const { Loaded, failed } = this.state;
    if (!failed) return Loaded ? <Loaded {...this.props.props} /> : <output>Henter …</output>;
    return (
      this.props.fallback ?? <p role="alert">Denne del af Filmhold svarer ikke lige nu. Genindlæs siden om lidt.</p>
    );
  }
}
