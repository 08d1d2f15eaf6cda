import { json } from 'node:stream/consumers';
import { type Answer, type Ask, type QuestionName, questions } from '@filmhold/contracts/questions';
import { sendJson } from '../http/send.ts';
import { closeServer, listenOn, urlOf } from '../process/http-server.ts';

export type PeerAnswers = { [Name in QuestionName]?: (asked: Ask<Name>) => Answer<Name> | Promise<Answer<Name>> };

/**
 * Stands in for the other services, at `<url>/<service>`, so that a slice is tested alone. Questions and answers are
 * checked against the contracts. A question with no answer, or one that throws, finds the peer down.
 */
export async function startStandInPeers(answers: PeerAnswers): Promise<{ url: string; stop: () => Promise<void> }> {
  async function answer(name: QuestionName, asked: unknown): Promise<object> {
    const answerer = answers[name] as ((asked: unknown) => unknown) | undefined;
    return questions[name].answer.parse(await answerer?.(questions[name].ask.parse(asked)));
  }
  const server = await listenOn(
    (request, response) => {
      const name = request.url?.slice(1).replace('/internal', '') as QuestionName;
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
