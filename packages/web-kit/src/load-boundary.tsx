import { Component, type ComponentType, type ReactNode, startTransition } from 'react';

interface Props<LoadedProps> {
  /** Identifies what `load` gives. Change the element's `key` with it. */
  name: string;
  load: () => Promise<ComponentType<LoadedProps>>;
  props: LoadedProps;
  loading: ReactNode;
  /** Shown when the component cannot be loaded, or throws. */
  fallback: ReactNode;
}

interface State<LoadedProps> {
  Loaded?: ComponentType<LoadedProps>;
  failed?: true;
}

const loadedByName = new Map<string, unknown>();

/** After this, a boundary with that name shows its component in its very first render. */
export async function loadAhead<Loaded>(name: string, load: () => Promise<Loaded>): Promise<Loaded> {
  const loaded = await load();
  loadedByName.set(name, loaded);
  return loaded;
}

/** Renders a component that is loaded on demand. Unlike `lazy`, it tries again on the next mount after a failure. */
export class LoadBoundary<LoadedProps extends object> extends Component<Props<LoadedProps>, State<LoadedProps>> {
  override state: State<LoadedProps> = { Loaded: loadedByName.get(this.props.name) as State<LoadedProps>['Loaded'] };

  static getDerivedStateFromError(): { failed: true } {
    return { failed: true };
  }

  override componentDidMount(): void {
    if (!this.state.Loaded) void this.load();
  }

  private async load(): Promise<void> {
    try {
      const Loaded = await loadAhead(this.props.name, this.props.load);
      // A transition renders in slices, so a long page does not block a tap.
      startTransition(() => this.setState({ Loaded }));
    } catch (error) {
      console.error(error);
      this.setState({ failed: true });
    }
  }

  override render(): ReactNode {
    const { Loaded, failed } = this.state;
    if (failed) return this.props.fallback;
    return Loaded ? <Loaded {...this.props.props} /> : this.props.loading;
  }
}
