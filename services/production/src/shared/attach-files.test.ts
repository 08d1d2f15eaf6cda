import { fileUrl } from '@filmhold/contracts/upload/files';
import { newId } from '@filmhold/service-kit/database/connect';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { TEST_PUBLIC_URL } from '@filmhold/service-kit/testing/test-service';
import { expect, test } from 'vitest';
import { application, publish, service } from '../../test/production.ts';

test('a file that was uploaded for a notice can go with one, but is no CV', async () => {
  const as = newUser();
  const file = { ownerId: as.id, kind: 'resume', name: 'dag 1.xlsx', previewable: false, forNotice: true } as const;
  service.peers['upload/attach-file'] = () => ({ file });
  const url = fileUrl(TEST_PUBLIC_URL, 'resume', newId());
  const params = { id: await publish(as) };
  await service.ok('POST /api/production/:id/notices', { as, params, body: { text: 'Dag 1', file: url } });
  const body = application(await publish(), { resume: url });
  expect(await service.refused('POST /api/production/apply', { as, body })).toMatchObject({
    status: 400,
    fields: { resume: expect.any(String) },
  });
});
