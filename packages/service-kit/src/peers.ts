import { type Answer, type Ask, type QuestionName, questionRoute, questions } from '@filmhold/contracts/questions';
import { gatewayHeaders, type ServiceName } from '@filmhold/contracts/services';
import { postJson } from './http/post-json.ts';
import { currentRequestId } from './process/request-context.ts';
import { unavailable } from './refusal.ts';
import { credential, httpUrl, type SettingsShape } from './settings.ts';
import { SECOND } from './time.ts';
import { currentTraceparent, inSpan, TRACEPARENT } from './tracing/spans.ts';

/** Asks another service. Without a valid answer in time, it throws a 503. */
export type AskPeer = <Name extends QuestionName>(
  name: Name,
  asked: Ask<Name>,
  options?: { timeoutMs?: number },
) => Promise<Answer<Name>>;

export const urlSetting = (service: ServiceName): string => `${service.toUpperCase()}_URL`;
export const credentialSetting = (service: ServiceName): string => `${service.toUpperCase()}_CREDENTIAL`;

export function peerSettings(services: readonly ServiceName[]): SettingsShape {
  return Object.fromEntries(
    services.flatMap((service) => [
      [urlSetting(service), httpUrl],
      [credentialSetting(service), credential],
    ]),
  );
}

export function createAsk(settings: Record<string, unknown>): AskPeer {
  const ask: AskPeer = async (name, asked, { timeoutMs = 4 * SECOND } = {}) => {
    const { service, path } = questionRoute(name);
    const traceparent = currentTraceparent();
    const headers = {
      authorization: `Bearer ${String(settings[credentialSetting(service)])}`,
      [gatewayHeaders.requestId]: currentRequestId() ?? '',
      ...(traceparent && { [TRACEPARENT]: traceparent }),
    };
    try {
      const body = await postJson(String(settings[urlSetting(service)]) + path, { headers, body: asked, timeoutMs });
      return questions[name].answer.parse(body) as Answer<typeof name>;
    } catch (error) {
      throw unavailable(error);
    }
  };
  return (name, asked, options) =>
    inSpan(`ask ${name}`, { kind: 'CLIENT', parent: currentTraceparent() }, () => ask(name, asked, options));
}
