import { Client, type ClientOptions } from 'minio';
import type { BucketAddress } from './server-url.ts';

export function s3Client(
  { endpoint, region, accessKey, secretKey }: BucketAddress,
  options: Partial<ClientOptions> = {},
): Client {
  const place = { endPoint: endpoint.hostname, port: Number(endpoint.port) || undefined, region };
  return new Client({ ...place, useSSL: endpoint.protocol === 'https:', accessKey, secretKey, ...options });
}
