import { Resolver } from 'node:dns/promises';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { NODE_IP } from '../../../cluster/node/configure.ts';
import { restored, site } from './cluster.ts';

/**
 * Passes connections from localhost to each site's gateway Service, byte for byte and with no second try.
 * `kubectl port-forward` would stick to one pod.
 */
export default function startRelays() {
  const resolver = new Resolver();
  resolver.setServers([NODE_IP]);
  for (const { name, port } of [site, restored]) {
    const relay = createServer({ noDelay: true }, (client) => {
      client.on('error', () => client.destroy());
      resolver
        .resolve4(`filmhold-gateway.${name}.svc.cluster.local`)
        .then(([host]) => pipeline(client, connect({ host, port: 8080, noDelay: true }), client))
        .catch(() => client.destroy());
    });
    relay.listen(port, '127.0.0.1').unref();
  }
}
