import { GenericContainer, getContainerRuntimeClient } from 'testcontainers';
import { Problem } from '../../../bootstrap/problem.js';
import type { Launcher } from '../launcher/launcher.ts';
import { LOOPBACK } from '../launcher/ports.ts';
import type { Server, ServerUrls } from './server.ts';

// The ports are published on loopback alone. When the launcher itself runs in a container, testcontainers would
// otherwise wait for them at the address of the engine's bridge.
process.env.TESTCONTAINERS_HOST_OVERRIDE ??= LOOPBACK;

export function hasDockerEngine(): Promise<boolean> {
  return getContainerRuntimeClient().then(
    () => true,
    () => false,
  );
}

/** Adds what testcontainers has no method for: ports on loopback alone, volumes, restarts and an early clean-up. */
export class LocalContainer extends GenericContainer {
  #afterStop?: Launcher['afterStop'];

  withLocalPorts(published: Map<number, number>): this {
    this.withExposedPorts(...published.keys());
    this.hostConfig.PortBindings = Object.fromEntries(
      [...published].map(([inside, outside]) => [`${inside}/tcp`, [{ HostIp: LOOPBACK, HostPort: String(outside) }]]),
    );
    return this;
  }

  withLastingData(volume: string, path: string): this {
    this.hostConfig.Binds = [`${volume}:${path}`];
    return this;
  }

  /** The image may lack the folder, so it is made a volume, which is removed with the container. */
  withScratchData(path: string): this {
    this.createOpts.Volumes = { [path]: {} };
    return this;
  }

  withRestarts(): this {
    this.hostConfig.RestartPolicy = { Name: 'on-failure' };
    return this;
  }

  /** The container is removed when the launcher stops, also if it never became ready. */
  withRemovalBy({ afterStop }: Launcher): this {
    this.#afterStop = afterStop;
    return this;
  }

  /** Podman lists every port that the image exposes as a binding, and testcontainers waits until each is published. */
  protected override async beforeContainerCreated(): Promise<void> {
    const { Config } = await (await getContainerRuntimeClient()).image.inspect(this.imageName);
    for (const port of Object.keys(Config.ExposedPorts ?? {})) {
      this.hostConfig.PortBindings[port] ??= [{ HostIp: LOOPBACK, HostPort: '' }];
    }
  }

  protected override async containerCreated(id: string): Promise<void> {
    const { container: engine } = await getContainerRuntimeClient();
    this.#afterStop?.(async () => {
      await engine.stop(engine.getById(id), { timeout: 15_000 });
      await engine.remove(engine.getById(id), { removeVolumes: true });
    });
  }
}

/** After a `kill -9`, the reaper that testcontainers runs beside the containers removes them. */
export async function startInDocker(launcher: Launcher, server: Server, keepData: boolean): Promise<ServerUrls> {
  const { image, command, env = {}, ports, dataPath, connect } = server.container(launcher);
  const published = new Map<number, number>();
  for (const port of ports) published.set(port, await launcher.portFor(`${server.name}-${port}`));

  const container = new LocalContainer(image).withEnvironment(env).withLocalPorts(published).withRestarts();
  if (command) container.withCommand(command);
  if (keepData) {
    container.withLastingData(`filmhold-${launcher.secrets.token('volumes').slice(0, 8)}-${server.name}`, dataPath);
  } else container.withScratchData(dataPath);
  const started = await container
    .withRemovalBy(launcher)
    .withStartupTimeout(180_000)
    .start()
    .catch((error: Error) => {
      throw new Problem(`${server.name} did not start from the image ${image}: ${error.message}`);
    });
  return connect((port) => ({ host: LOOPBACK, port: started.getMappedPort(port) }));
}
