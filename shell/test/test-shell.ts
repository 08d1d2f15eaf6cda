import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { HTML_FOLDER, PAGE_HTML_PATH, RENDERER_FILE } from '@filmhold/web-kit/page-html.ts';
import { onTestFinished } from 'vitest';
import { startShell } from '../server/start-shell.ts';
import type { Site } from '../src/site.ts';

const viteManifest = {
  'src/contact/contact-page.tsx': { file: 'assets/contact.js', css: ['assets/contact.css'], imports: ['_form'] },
  _form: { file: 'assets/form.js' },
  'text.woff2': { file: 'assets/text.woff2' },
};

const TEMPLATE = '<head><script type="module" src="/main.js"></script></head><body><div id="root"></div></body>';

export const manifestOf = (build: string, ...paths: string[]) => ({
  entry: `/mfe/things/${build}.js`,
  routes: paths.map((path, index) => ({ path, module: `page${index}`, files: [`/mfe/things/${build}-${index}.js`] })),
  navigation: { menu: [], adminTabs: [], live: [] },
});

type Behaviour = object | 'down' | 'hung';

async function startStandIn(behaviour: Behaviour) {
  const standIn = {
    behaviour,
    /** A remote answers a request for a page's HTML with this text or status. */
    page: '<h1>Ting</h1>' as string | number,
    url: '',
    requests: [] as IncomingMessage[],
    pageRequests: [] as unknown[],
  };
  const server = createServer((request, response) => {
    standIn.requests.push(request);
    if (request.url === PAGE_HTML_PATH) void json(request).then((body) => standIn.pageRequests.push(body));
    const answer = request.url === PAGE_HTML_PATH ? standIn.page : standIn.behaviour;
    if (answer === 'down') request.socket.destroy();
    else if (typeof answer === 'number') response.writeHead(answer).end('Fejl');
    else if (answer !== 'hung') response.end(typeof answer === 'string' ? answer : JSON.stringify(answer));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  standIn.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return standIn;
}

/** The shell's server over a minimal build, with one remote and a gateway whose behaviour the test can change. */
export async function startTestShell(behaviour: Behaviour, settings = {}) {
  const [remote, gateway] = [await startStandIn(behaviour), await startStandIn('down')];

  const dist = await mkdtemp(join(tmpdir(), 'filmhold-shell-'));
  await mkdir(join(dist, 'web/.vite'), { recursive: true });
  await writeFile(join(dist, 'web/index.html'), TEMPLATE);
  await mkdir(join(dist, HTML_FOLDER));
  await writeFile(join(dist, HTML_FOLDER, RENDERER_FILE), 'export default (site, url, page) => `<main>${page}</main>`');
  await writeFile(join(dist, 'web/.vite/manifest.json'), JSON.stringify(viteManifest));
  const shell = await startShell(join(dist, 'server'), {
    PORT: '0',
    PUBLIC_URL: 'http://localhost',
    LOG_LEVEL: 'silent',
    REMOTES: `things=${remote.url}`,
    GATEWAY_URL: gateway.url,
    ...settings,
  });
  onTestFinished(async () => {
    await shell.stop();
    await rm(dist, { recursive: true });
  });

  async function open(path: string, headers = {}) {
    const response = await fetch(shell.url + path, { headers });
    const html = await response.text();
    const block = /id="filmhold-site">(.*?)<\/script>/.exec(html)?.[1];
    const preloads = [...html.matchAll(/preload"[^>]* href="([^"]+)"/g)].map(([, href]) => href);
    return {
      status: response.status,
      headers: response.headers,
      html,
      preloads,
      site: JSON.parse(block ?? '{}') as Site,
    };
  }
  return { remote, gateway, open };
}
