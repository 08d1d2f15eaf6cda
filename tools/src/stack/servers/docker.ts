import { GenericContainer, getContainerRuntimeClient } from 'testcontainers';
import type { Launcher } from '../launcher/launcher.ts';
import { LOOPBACK } from '../launcher/ports.ts';
import type { Server, ServerUrls } from './server.ts';

export function hasDockerEngine(): Promise<boolean> {
  return getContainerRuntimeClient().then(
    () => true,
    () => false,
  );
}

/** Adds what testcontainers has no method for: ports on loopback alone, volumes, and restarts. */
export class LocalContainer extends GenericContainer {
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

  /** The folder may not be in the image. The volume goes with the container. */
  withScratchData(path: string): this {
    this.createOpts.Volumes = { [path]: {} };
    return this;
  }

  withRestarts(): this {
    this.hostConfig.RestartPolicy = { Name: 'on-failure' };
    return this;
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
  const started = await container.withStartupTimeout(180_000).start();
  launcher.afterStop(() => started.stop({ timeout: 15_000 }));
  return connect((port) => ({ host: LOOPBACK, port: started.getMappedPort(port) }));
}
