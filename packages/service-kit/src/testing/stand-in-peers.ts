import { json } from 'node:stream/consumers';
import {
  type InternalCallName,
  internalCalls,
  type InternalReply,
  type InternalRequest,
} from '@filmhold/contracts/internal-calls';
import { sendJson } from '../http/send.ts';
import { closeServer, listenOn, urlOf } from '../process/http-server.ts';

export type PeerAnswers = {
  [Name in InternalCallName]?: (asked: InternalRequest<Name>) => InternalReply<Name> | Promise<InternalReply<Name>>;
};

/**
 * Stands in for the other services, at `<url>/<service>`, so that a slice is tested alone. Requests and replies are
 * checked against the contracts. A call with no handler, or one that throws, finds the peer down.
 */
export async function startStandInPeers(answers: PeerAnswers): Promise<{ url: string; stop: () => Promise<void> }> {
  async function answer(name: InternalCallName, asked: unknown): Promise<object> {
    const answerer = answers[name] as ((asked: unknown) => unknown) | undefined;
    return internalCalls[name].reply.parse(await answerer?.(internalCalls[name].request.parse(asked)));
  }
  const server = await listenOn(
    (request, response) => {
      const name = request.url?.slice(1).replace('/internal', '') as InternalCallName;
      json(request)
        .then((asked) => answer(name, asked))
        .then(
          (answered) => sendJson(response, 200, answered),
          () => sendJson(response, 503, {}),
        );
    },
    0,
    '127.0.0.1',
  );
  return { url: urlOf(server), stop: () => closeServer(server) };
}
