import { once } from 'node:events';
import { BlockList, connect, isIPv6 } from 'node:net';
import { callUrl } from '@filmhold/contracts/common/call-address';
import { attempt, fault, type Finding, ok, warning } from '@filmhold/service-kit/doctor/finding';
import { SECOND } from '@filmhold/service-kit/time';
import { SITE_BLOCK_ID } from '@filmhold/web-kit/shell-signals.ts';
import { remoteNames } from '../slices.ts';

const TIMEOUT_MS = 15 * SECOND;
/** This address is from the range that is reserved for documentation, so no visitor has it. */
const CLAIMED_ADDRESS = '192.0.2.1';

const internal = new BlockList();
for (const range of ['10.0.0.0/8', '100.64.0.0/10', '127.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7']) {
  const [network = '', bits] = range.split('/');
  internal.addSubnet(network, Number(bits), isIPv6(network) ? 'ipv6' : 'ipv4');
}

async function read(url: string, headers = {}): Promise<string> {
  const response = await fetch(url, { headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${url} answers ${response.status}`);
  return response.text();
}

async function answers(url: string): Promise<void> {
  await read(url);
}

async function checkOperator(publicUrl: string): Promise<Finding> {
  const block = new RegExp(`id="${SITE_BLOCK_ID}"[^>]*>(.*?)</script>`, 's').exec(await read(`${publicUrl}/om`))?.[1];
  const { name, contact } = JSON.parse(block ?? '{}').operator ?? {};
  if (name && contact) return ok(`The operator is ${name}`);
  return fault('The privacy page names no operator', 'Set OPERATOR_NAME and OPERATOR_CONTACT, under env.');
}

async function ownAddressTowards({ hostname, port, protocol }: URL): Promise<string | undefined> {
  const socket = connect(Number(port || (protocol === 'https:' ? 443 : 80)), hostname.replace(/^\[|\]$/g, ''));
  try {
    await once(socket, 'connect');
    return socket.localAddress;
  } finally {
    socket.destroy();
  }
}

/** `seen` is what the gateway made of a request from `own` that claimed another address. */
export function judgeClientAddress(seen: string, own: string | undefined): Finding {
  if (seen === CLAIMED_ADDRESS) {
    return fault('A visitor can choose their own address, and escape every rate limit', 'Lower trustedProxyHops.');
  }
  const [address = ''] = seen.split('/');
  if (seen === own || !internal.check(address, isIPv6(address) ? 'ipv6' : 'ipv4')) {
    return ok(`The gateway sees this machine as ${seen}`);
  }
  return fault(
    `The gateway sees this machine as ${seen}, so all visitors may share one rate limit`,
    "Set externalTrafficPolicy: Local on the proxy's Service, or the PROXY protocol, and count each proxy in trustedProxyHops.",
  );
}

async function checkClientAddress(publicUrl: string): Promise<Finding> {
  const reply = await read(publicUrl + callUrl('GET /api/account/client-address'), {
    'x-forwarded-for': CLAIMED_ADDRESS,
  });
  return judgeClientAddress(JSON.parse(reply).address, await ownAddressTowards(new URL(publicUrl)));
}

async function checkHttps(publicUrl: string): Promise<Finding | void> {
  const { protocol, hostname } = new URL(publicUrl);
  if (protocol !== 'https:')
    return warning('The site is not served over https', 'Give publicUrl https, and a certificate.');
  const plain = await fetch(`http://${hostname}/`, {
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  if (plain?.headers.get('location')?.startsWith(publicUrl)) return undefined;
  return warning(
    'http is not sent on to https',
    'Open port 80, and set ingress.redirectHttp or httpRoute.redirectParentRefs.',
  );
}

/** Checks the site as a visitor meets it: through DNS, the proxy and its certificate. */
export async function checkSite(publicUrl: string): Promise<Finding[]> {
  const mend = 'Check its DNS record, the certificate, the route, networkPolicy.gatewayFrom and the pods.';
  const reached = await attempt(publicUrl, mend, () => answers(`${publicUrl}/readyz`));
  if (reached.level !== 'ok') return [reached];
  const aboutPods = (slice: string): string =>
    `Read the log of ${slice}. A front end is not ready while the assets bucket refuses it.`;
  return Promise.all([
    Promise.resolve(reached),
    attempt('The shell', aboutPods('shell'), () => checkOperator(publicUrl)),
    ...remoteNames.map((name) =>
      attempt(`mfe-${name}`, aboutPods(`mfe-${name}`), () => answers(`${publicUrl}/mfe/${name}/manifest.json`)),
    ),
    attempt('The client address', 'Mend auth first.', () => checkClientAddress(publicUrl)),
    attempt('http is sent on to https', mend, () => checkHttps(publicUrl)),
  ]);
}
