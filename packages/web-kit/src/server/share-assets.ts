import { extname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '@filmhold/service-kit/process/log';
import type { RequestHandler } from 'express';
import type { AssetsBucket } from './assets-bucket.ts';

/** No segment begins with a dot, so a path cannot lead out of the front end's folder. */
const FILE_PATH = /^(?:\/[\w@~+-][\w@~+.-]{0,200}){1,4}$/;
const COPIES = [
  { encoding: 'br', suffix: '.br' },
  { encoding: 'gzip', suffix: '.gz' },
  { encoding: 'identity', suffix: '' },
];

function serveFrom(bucket: AssetsBucket): RequestHandler {
  return async (request, response, next) => {
    if (!['GET', 'HEAD'].includes(request.method) || !FILE_PATH.test(request.path)) return next();
    const file = request.path.slice(1);
    for (const { encoding, suffix } of COPIES) {
      const bytes = (!suffix || request.acceptsEncodings(encoding)) && (await bucket.read(file + suffix));
      if (!bytes) continue;
      if (suffix) response.set('Content-Encoding', encoding);
      response.set('Cache-Control', 'public, max-age=31536000, immutable').vary('Accept-Encoding');
      return void response.type(extname(file)).send(bytes);
    }
    return next();
  };
}

/**
 * Lets builds serve each other's files, during a rollout and for old tabs. Resolves once this build's files are in the
 * bucket, to the handler for those that it lacks.
 */
export async function shareAssets(s3Url: string, frontEnd: string, folder: string, log: Log): Promise<RequestHandler> {
  // The S3 client is loaded only here, so a site without an assets bucket spends no memory on it.
  const { openAssetsBucket } = await import('./assets-bucket.ts');
  const bucket = openAssetsBucket(s3Url, frontEnd);
  for (;;) {
    try {
      await bucket.copyFrom(folder);
      return serveFrom(bucket);
    } catch (error) {
      log.warn({ err: error }, 'not ready yet');
      await sleep(1000);
    }
  }
}
