import { internalAddress, type InternalCalls } from '@filmhold/contracts/common/internal-call';
import type { InternalCallName, InternalReply, InternalRequest } from '@filmhold/contracts/internal-calls';
import type * as z from 'zod';
import { entryOf } from './contract.ts';
import { requestJson } from './http/slice-client.ts';
import { correlationHeaders } from './process/correlation-headers.ts';
import { unavailable } from './refusal.ts';
import { credential, httpUrl, type SettingsShape } from './settings.ts';
import { SECOND } from './time.ts';
import { currentTraceparent, inSpan } from './tracing/spans.ts';

interface AskOptions {
  timeoutMs?: number;
}

/** Makes an internal call. Without a valid reply in time, it throws a 503. */
export type AskPeer = <Name extends InternalCallName>(
  name: Name,
  asked: InternalRequest<Name>,
  options?: AskOptions,
) => Promise<InternalReply<Name>>;

/** As `AskPeer`, for a call whose name is known only at run time. */
export type AskByShape = <Asked, Answered>(
  name: string,
  shape: { request: z.ZodType<Asked>; reply: z.ZodType<Answered> },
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
  const ask: AskByShape = async (name, { reply }, asked, { timeoutMs = 4 * SECOND } = {}) => {
    const { service, path } = internalAddress(name);
    const headers = {
      ...correlationHeaders(),
      authorization: `Bearer ${String(settings[credentialSetting(service)])}`,
    };
    try {
      const body = await requestJson(String(settings[urlSetting(service)]), { path, headers, body: asked, timeoutMs });
      return reply.parse(body);
    } catch (error) {
      throw unavailable(error);
    }
  };
  return (name, ...rest) =>
    inSpan(`ask ${name}`, { kind: 'CLIENT', parent: currentTraceparent() }, () => ask(name, ...rest));
}

export function createAsk(settings: Record<string, unknown>, asks: InternalCalls): AskPeer {
  const ask = createAskByShape(settings);
  return async (name, asked, options) =>
    (await ask(name, entryOf(asks, name), asked, options)) as InternalReply<typeof name>;
}
