import { randomUUID } from 'node:crypto';
import { request as httpRequest } from 'node:http';
import { text } from 'node:stream/consumers';
import { SESSION_COOKIE } from '@filmhold/contracts/auth/cookies';
import { serviceNames } from '@filmhold/contracts/common/services';
import { contracts } from '@filmhold/contracts/contracts';
import { SERVICE_MANIFEST_PATH } from '@filmhold/contracts/gateway/service-manifest';
import { sendJson } from '@filmhold/service-kit/http/send';
import { closeServer, listenOn, urlOf } from '@filmhold/service-kit/process/http-server';
import { manifestOf } from '@filmhold/service-kit/service/manifest';
import { newUser, TEST_CREDENTIAL } from '@filmhold/service-kit/testing/keys';
import { startStandInPeers } from '@filmhold/service-kit/testing/stand-in-peers';
import { afterAll } from 'vitest';
import { startGateway } from '../src/gateway.ts';

export const sessions = new Map();
export const peers = {
  'auth/session': ({ token }) => ({ session: sessions.get(token) ?? null }),
  'production/unseen-applications': () => ({ count: 2 }),
  'production/waiting-answers': ({ email }) => ({ count: email ? 1 : 0 }),
  'production/waiting-tasks': () => ({ count: 0 }),
  'messaging/unread-messages': () => ({ count: 3 }),
};
const standIns = await startStandInPeers(peers);

/** How a slice behind the gateway replies. Without an entry, it echoes what it was sent. */
export const replies = new Map();

/** What a service says of itself, or 'down'. Without an entry it describes its contract. */
export const manifests = new Map();
/** Replies to internal calls that the contracts do not have yet, by service and path. */
export const newAnswers = new Map();

const live = { production: { 'own-applications': {}, 'own-productions': {} }, messaging: { conversations: {} } };

const slices = await listenOn(
  (request, response) => {
    const [, slice, url] = /^\/([^/]+)(.*)/.exec(request.url);
    if (url === SERVICE_MANIFEST_PATH) {
      if (manifests.get(slice) === 'down') request.socket.destroy();
      else
        sendJson(response, 200, manifests.get(slice) ?? manifestOf({ contract: contracts[slice], live: live[slice] }));
    } else if (newAnswers.has(request.url)) sendJson(response, 200, newAnswers.get(request.url));
    else if (url.startsWith('/internal/')) {
      request.pipe(
        httpRequest(standIns.url + request.url, { method: 'POST' }, (answer) =>
          answer.pipe(response.writeHead(answer.statusCode)),
        ).on('error', () => response.destroy()),
      );
    } else if (replies.has(slice)) replies.get(slice)(request, response);
    else void text(request).then((body) => sendJson(response, 200, { slice, url, body, headers: request.headers }));
  },
  0,
  '127.0.0.1',
);

export const urlOfSlice = (name) => `${urlOf(slices)}/${name}`;

export const PUBLIC_URL = 'https://filmhold.example.org';
export const environment = {
  ...process.env,
  PORT: '0',
  METRICS_PORT: '0',
  LOG_LEVEL: 'silent',
  PUBLIC_URL,
  AMQP_PREFIX: `test_${randomUUID()}`,
  REMOTES: `profile=${urlOf(slices)}/mfe-profile`,
  ...Object.fromEntries([...serviceNames, 'shell'].map((name) => [`${name.toUpperCase()}_URL`, urlOfSlice(name)])),
  ...Object.fromEntries(serviceNames.map((name) => [`${name.toUpperCase()}_CREDENTIAL`, TEST_CREDENTIAL])),
};

const replicas = [];
afterAll(async () => {
  // A stop would wait for the spare connections that fetch opens.
  for (const { server } of replicas) server.closeAllConnections();
  await Promise.all(replicas.map((replica) => replica.stop()));
  slices.closeAllConnections();
  await Promise.all([closeServer(slices), standIns.stop()]);
});

export async function startReplica(settings = {}) {
  const replica = await startGateway({ ...environment, ...settings });
  replicas.push(replica);
  /** Sends the path as it stands; fetch would tidy it. */
  const send = (path, { method = 'GET', headers = {}, body } = {}) =>
    new Promise((resolve, reject) => {
      const request = httpRequest(replica.url, { path, method, headers }, async (response) => {
        const content = await text(response);
        const json = response.headers['content-type']?.includes('json') ? JSON.parse(content) : undefined;
        resolve({ status: response.statusCode, headers: response.headers, text: content, json });
      });
      request.on('error', reject).end(body);
    });
  return { ...replica, send };
}

export const gateway = await startReplica();

export function loggedIn() {
  const { sessionId: token, loggedInAt: _, ...user } = newUser();
  sessions.set(token, { jwt: `jwt-of-${user.id}`, user });
  return { user, token, headers: { cookie: `__Host-${SESSION_COOKIE}=${token}` } };
}
