import { questionRoute } from '@filmhold/contracts/call-address';
import {
  type Answer,
  type Ask,
  type Asker,
  type Question,
  type QuestionName,
  questions,
} from '@filmhold/contracts/questions';
import type * as z from 'zod';
import { postJson } from './http/post-json.ts';
import { correlationHeaders } from './process/correlation-headers.ts';
import { unavailable } from './refusal.ts';
import { credential, httpUrl, type SettingsShape } from './settings.ts';
import { SECOND } from './time.ts';
import { currentTraceparent, inSpan } from './tracing/spans.ts';

interface AskOptions {
  timeoutMs?: number;
}

/** Asks another service. Without a valid answer in time, it throws a 503. */
export type AskPeer = <Name extends QuestionName>(
  name: Name,
  asked: Ask<Name>,
  options?: AskOptions,
) => Promise<Answer<Name>>;

/** As `AskPeer`, for a question whose name is known only at run time. */
export type AskByShape = <Asked, Answered>(
  name: string,
  shape: { ask: z.ZodType<Asked>; answer: z.ZodType<Answered> },
  asked: Asked,
  options?: AskOptions,
) => Promise<Answered>;

const settingOf = (service: string, suffix: string): string =>
  `${service.toUpperCase().replaceAll('-', '_')}_${suffix}`;
export const urlSetting = (service: string): string => settingOf(service, 'URL');
export const credentialSetting = (service: string): string => settingOf(service, 'CREDENTIAL');

export function peerSettings(services: readonly string[]): SettingsShape {
  return Object.fromEntries(
    services.flatMap((service) => [
      [urlSetting(service), httpUrl],
      [credentialSetting(service), credential],
    ]),
  );
}

export function createAskByShape(settings: Record<string, unknown>): AskByShape {
  const ask: AskByShape = async (name, { answer }, asked, { timeoutMs = 4 * SECOND } = {}) => {
    const { service, path } = questionRoute(name);
    const headers = {
      ...correlationHeaders(),
      authorization: `Bearer ${String(settings[credentialSetting(service)])}`,
    };
    try {
      const body = await postJson(String(settings[urlSetting(service)]) + path, { headers, body: asked, timeoutMs });
      return answer.parse(body);
    } catch (error) {
      throw unavailable(error);
    }
  };
  return (name, ...rest) =>
    inSpan(`ask ${name}`, { kind: 'CLIENT', parent: currentTraceparent() }, () => ask(name, ...rest));
}

/** With `asker`, a question that is not theirs fails in tests too: their build would not hold it. */
export function createAsk(settings: Record<string, unknown>, asker?: Asker): AskPeer {
  const ask = createAskByShape(settings);
  return async (name, asked, options) => {
    const question: Question = questions[name];
    if (asker && !question.askedBy.includes(asker)) throw new Error(`The askedBy of ${name} does not name ${asker}`);
    return (await ask(name, question, asked, options)) as Answer<typeof name>;
  };
}
