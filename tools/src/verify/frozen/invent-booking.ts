import { type DemoSite, signUp } from '../../stack/demo/accounts.ts';
import { cvOf } from '../../stack/demo/cv.ts';
import { Visitor } from '../../stack/demo/visitor.ts';
import { idOf, invented, type InventedPart, reading } from './invented.ts';

const DAYS = ['2900-05-01', '2900-05-02', '2900-05-09'];
const PAY = { type: 'fast', amount: 4200, unit: 'dag' } as const;

async function answerOffer(worker: Visitor, answer: 'accept' | 'talk'): Promise<string> {
  const id = (await worker.call('GET /api/offers')).offers[0]?._id ?? '';
  const body = { answer, contactinfo: '12 34 56 78', message: 'Gerne' };
  return (await worker.call('POST /api/offers/:id/answer', { params: { id }, body })).applicationId ?? '';
}

/** Leaves a profile page that was reported and taken down. */
async function removeProfile(site: DemoSite, admin: Visitor): Promise<void> {
  const owner = await signUp(site, invented('Anmeldt'));
  await owner.call('PUT /api/crew-profile', { body: { visibility: 'public', roles: ['runner'] } });
  const body = { name: 'Opdigtet Anmelder', email: invented('Anmelder').email, reason: 'Ser forkert ud.' };
  const params = { id: await idOf(owner) };
  const { reportId } = await new Visitor(site.url).call('POST /api/people/:id/reports', { params, body });
  await admin.call('POST /api/admin/profile-reports/:id/decision', {
    params: { id: reportId },
    body: { action: 'remove', reason: 'Opdigtet grund' },
  });
}

/** An unlisted production with offers, terms, a crew and a notice, and the people's own pages and lists. */
export async function inventBooking(site: DemoSite, admin: Visitor, postingId: string): Promise<InventedPart> {
  const [booker, sound, light] = [invented('Booker'), invented('Tonemester'), invented('Belyser')];
  const [asBooker, asSound, asLight] = [
    await signUp(site, booker),
    await signUp(site, sound),
    await signUp(site, light),
  ];
  const { productionId } = await asBooker.call('POST /api/production/add-with-offers', {
    body: {
      title: 'Hemmelig reklame',
      description: 'Opdigtet.',
      location: 'Fyn',
      town: 'Ærøskøbing',
      listed: false,
      shootDays: DAYS,
      positions: ['tonemester', 'belysningsmester', 'runner'].map((role) => ({ role, pay: PAY })),
      offers: [
        { role: 'tonemester', email: sound.email },
        { role: 'tonemester', email: invented('Forsinket').email },
        { role: 'belysningsmester', email: light.email },
      ],
    },
  });
  const params = { id: productionId };
  const hire = { id: await answerOffer(asSound, 'accept') };
  await answerOffer(asLight, 'talk');
  await asBooker.call('POST /api/production/:id/crew', { params, body: { role: 'runner', name: 'Opdigtet Nabo' } });
  await asBooker.call('PUT /api/applications/:id/terms', { params: hire, body: { days: DAYS.slice(1) } });
  await asBooker.call('DELETE /api/applications/:id/terms', { params: hire });
  await asBooker.call('PUT /api/applications/:id/terms', { params: hire, body: { days: DAYS.slice(0, 2) } });
  const file = await asBooker.upload('POST /api/uploadresume', cvOf(booker));
  const notice = { text: 'Mødetid 06.30', file };
  const { noticeId } = await asBooker.call('POST /api/production/:id/notices', { params, body: notice });
  await asSound.call('POST /api/notices/:id/seen', { params: { id: noticeId } });

  await asSound.call('PUT /api/crew-profile', {
    body: { visibility: 'public', roles: ['tonemester'], regions: ['Fyn'], bio: 'Opdigtet.' },
  });
  await asSound.call('PUT /api/saved-postings/:id', { params: { id: postingId } });
  await asLight.call('POST /api/blocks', { body: { userId: await idOf(asSound) } });
  await removeProfile(site, admin);

  return {
    people: { [booker.email]: asBooker, [sound.email]: asSound, [light.email]: asLight },
    reads: [
      ...reading(undefined, [`people/${await idOf(asSound)}`]),
      ...reading(
        booker.email,
        ['', '/offers', '/crew', '/notices'].map((part) => `production/${productionId}${part}`),
      ),
      ...reading(sound.email, ['applications', 'crew-profile', 'saved-postings', `resumes/${file.slice(-24)}`]),
      ...reading(light.email, ['offers', 'blocks', 'conversations']),
    ],
  };
}
