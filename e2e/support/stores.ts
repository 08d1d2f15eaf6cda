import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { serviceNames } from '@filmhold/contracts/common/services';
import { s3Client } from '@filmhold/service-kit/s3-client';
import { bucketAddressOf } from '@filmhold/service-kit/server-url';
import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { MongoClient } from 'mongodb';
import { dataFolder } from './stack.ts';

/** A service's settings, as the launcher records them for the operator's commands. */
const settingsOf = (service: string): Record<string, string> =>
  JSON.parse(readFileSync(join(dataFolder, 'operate.json'), 'utf8'))[service].env;

let client: MongoClient | undefined;

/** The connection lasts as long as the worker. */
export function databaseOf(service: string) {
  const { MONGODB_URL, MONGODB_DATABASE } = settingsOf(service);
  client ??= new MongoClient(MONGODB_URL!);
  return client.db(MONGODB_DATABASE);
}

async function searchDatabase(service: string, texts: string[]) {
  return (await remainsIn(databaseOf(service), texts)).map((found) => `${service}/${found}`);
}

async function searchBucket(s3Url: string, texts: string[]) {
  const address = bucketAddressOf(s3Url);
  const { bucket } = address;
  const store = s3Client(address);
  const found: string[] = [];
  for await (const { name } of store.listObjectsV2(bucket, '', true)) {
    const content = await store.getObject(bucket, name).then(text, (error) => {
      if (error.code === 'NoSuchKey') return '';
      throw error;
    });
    if (texts.some((sought) => `${name} ${content}`.includes(sought))) found.push(`bucket: ${name}`);
  }
  return found;
}

/** Every document of the five databases, and every object of the site's bucket, that holds one of the texts. */
export async function searchStores(texts: string[]) {
  const databases = serviceNames.map((service) => searchDatabase(service, texts));
  return (await Promise.all([...databases, searchBucket(settingsOf('upload').S3_URL!, texts)])).flat();
}
