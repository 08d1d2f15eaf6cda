import type { BucketAddress } from '@filmhold/service-kit/server-url';
import { Client, type ClientOptions } from 'minio';

export function s3Client(
  { endpoint, region, accessKey, secretKey }: BucketAddress,
  options: Partial<ClientOptions>,
): Client {
  const useSSL = endpoint.protocol === 'https:';
  const endPoint = endpoint.hostname;
  return new Client({
    endPoint,
    port: Number(endpoint.port) || undefined,
    useSSL,
    accessKey,
    secretKey,
    region,
    ...options,
  });
}
