import { expect, test } from 'vitest';
import { planned } from '../../test/booking.ts';
import { withProfile } from '../../test/people.ts';
import { service } from '../../test/production.ts';

test('stored texts get plain line breaks at any depth, and nothing else changes', async () => {
  const scene = await planned({ title: 'Lavvande\nAfsnit 2' }, { description: 'Lys\nLyd' });
  const worker = await withProfile({ languages: ['dansk\nnorsk'] });
  const [productions, profiles] = ['productions', 'profiles'].map((name) => service.db.collection(name));
  await profiles.updateOne({ _id: worker.id }, { $unset: { staleAt: true } });
  const stored = () => Promise.all([productions.findOne({ _id: scene.id }), profiles.findOne({ _id: worker.id })]);
  const plain = await stored();

  const pasted = { title: 'Lavvande\vAfsnit 2', 'positions.0.description': 'Lys\r\nLyd' };
  await productions.updateOne({ _id: scene.id }, { $set: pasted });
  await profiles.updateOne({ _id: worker.id }, { $set: { languages: ['dansk\u2028norsk'] } });
  await service.rerunMigration('19-plain-line-breaks');
  await service.rerunMigration('19-plain-line-breaks');
  expect(await stored()).toEqual(plain);
});
