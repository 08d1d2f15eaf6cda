import { publicKeys } from '@filmhold/service-kit/keys';
import { retentionSettings } from '@filmhold/service-kit/retention';
import type { Kit } from '@filmhold/service-kit/service';

export const settings = {
  APPLICATION_RETENTION_MONTHS: retentionSettings.APPLICATION_RETENTION_MONTHS,
  /** Without this key, the link in an offer's mail opens only after a login. */
  SEAL_PUBLIC_KEY: publicKeys.optional(),
};

export interface HookHandler {
  hook: object;
  run: (deps: Deps, ...args: unknown[]) => Promise<unknown>;
}

/** No collection is here. Each module keeps its own, so a handler reaches only those that its file may import. */
export interface Deps extends Kit<typeof settings> {
  hookHandlers: HookHandler[];
}
