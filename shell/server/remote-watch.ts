import { setTimeout as sleep } from 'node:timers/promises';
import { requestJson } from '@filmhold/service-kit/http/slice-client';
import type { Log } from '@filmhold/service-kit/process/log';
import { MANIFEST_FILE, remoteBase, remoteManifest, type RemoteManifest } from '@filmhold/web-kit/remote-manifest.ts';

const FETCH_TIMEOUT_MS = 3000;
/** How long a page waits for a newer manifest, when there is an older one to fall back on. */
const GRACE_MS = 300;

export interface RemoteState {
  name: string;
  url: string;
  /** The last good one. It outlives an outage, so that the remote's paths get an error panel and not a 404. */
  manifest?: RemoteManifest;
  answering: boolean;
}

/** Asks again if the last answer is older than that, unless it is asking already. It never rejects. */
export type RemoteWatch = (maxAgeMs: number) => Promise<RemoteState>;

export function watchRemote(name: string, url: string, log: Log): RemoteWatch {
  let state: RemoteState = { name, url, answering: false };
  let current: Promise<unknown> | undefined;
  let isAsking = false;
  let askedAt = Number.NEGATIVE_INFINITY;

  async function refresh(): Promise<void> {
    [isAsking, askedAt] = [true, performance.now()];
    state = { ...state, answering: false };
    try {
      const manifest = await requestJson(url, { path: remoteBase(name) + MANIFEST_FILE, timeoutMs: FETCH_TIMEOUT_MS });
      state = { name, url, manifest: remoteManifest.parse(manifest), answering: true };
    } catch (error) {
      log.warn({ remote: name, err: error }, 'could not read a manifest');
    }
    isAsking = false;
  }

  return async (maxAgeMs) => {
    if (!isAsking && performance.now() - askedAt >= maxAgeMs)
      current = current ? Promise.race([refresh(), sleep(GRACE_MS)]) : refresh();
    await current;
    return state;
  };
}
