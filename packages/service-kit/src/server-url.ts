import * as z from 'zod';

const WITH_LOGIN = /^([a-z+]+:\/\/)([^:/?#]*):(.*)@([^@]*)$/s;

const escape = (text: string): string => text.replace(/%(?![\da-f]{2})|[^\w%]/giu, encodeURIComponent);

/** Providers' passwords hold `/`, `+` and `@`, and get pasted into a URL as they are. What is escaped already stays. */
export function escapeLogin(url: string): string {
  const [, scheme, user = '', password = '', rest] = WITH_LOGIN.exec(url.trim()) ?? [];
  const atIsInQuery = /\?[^@]*=/.test(password);
  return scheme && !atIsInQuery ? `${scheme}${escape(user)}:${escape(password)}@${rest}` : url.trim();
}

/** A setting that holds a server's address and login. */
export const serverUrl = (url: z.ZodType<string, string>): z.ZodType<string, string> =>
  z.string().transform(escapeLogin).pipe(url);

export const s3Url = serverUrl(
  z.url({ protocol: /^https?$/ }).regex(/\/\/[^/]+\/[^/?]+\/?(?:\?|$)/, 'Expected a bucket as the path'),
);

export interface BucketAddress {
  endpoint: URL;
  bucket: string;
  region: string;
  accessKey: string;
  secretKey: string;
}

const DEFAULT_REGION = 'us-east-1';

export function bucketAddressOf(url: string): BucketAddress {
  const { origin, pathname, username, password, searchParams } = new URL(escapeLogin(url));
  return {
    endpoint: new URL(origin),
    bucket: pathname.replaceAll('/', ''),
    region: searchParams.get('region') || DEFAULT_REGION,
    accessKey: decodeURIComponent(username),
    secretKey: decodeURIComponent(password),
  };
}
