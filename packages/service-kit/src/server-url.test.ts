import { expect, test } from 'vitest';
import { bucketAddressOf, escapeLogin, s3Url } from './server-url.ts';

test.each(['wJal/K7+Mbx', '123/abc', '/a#b?c', 'p@ss:w%rd', 'blåbær'])(
  'the secret %s is read, raw or escaped',
  (secret) => {
    for (const given of [secret, encodeURIComponent(secret)]) {
      const address = bucketAddressOf(
        s3Url.parse(`https://KEY:${given}@s3.example.org:9000/files?region=eu-north-1\n`),
      );
      expect(address).toMatchObject({ accessKey: 'KEY', secretKey: secret, bucket: 'files', region: 'eu-north-1' });
      expect(address.endpoint.host).toBe('s3.example.org:9000');
    }
  },
);

test.each([
  ['smtps://post@example.org:a/b@mail.example.org', 'smtps://post%40example.org:a%2Fb@mail.example.org'],
  ['mongodb://auth:a/b@one:27017,two:27017/x?tls=true', 'mongodb://auth:a%2Fb@one:27017,two:27017/x?tls=true'],
  ['smtp://mail.example.org:25/?name=a@b', 'smtp://mail.example.org:25/?name=a@b'],
  ['amqp://[::1]:5672', 'amqp://[::1]:5672'],
])('%s is read as %s', (given, read) => {
  expect(escapeLogin(given)).toBe(read);
});
