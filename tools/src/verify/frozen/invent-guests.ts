import { type DemoSite, mailedLink, signUp } from '../../stack/demo/accounts.ts';
import { cvOf } from '../../stack/demo/cv.ts';
import { Visitor } from '../../stack/demo/visitor.ts';
import { invented, type InventedPart, reading } from './invented.ts';

const DAYS = ['2900-06-01', '2900-06-02'];
const PAY = { type: 'fast', amount: 3100, unit: 'dag' } as const;
const POSTING = {
  description: 'Opdigtet.',
  location: 'Bornholm',
  deadline: '2900-05-01',
  shootDays: DAYS,
  positions: [{ role: 'runner', pay: PAY, requires: ['drivingLicence' as const, 'ownCar' as const] }],
  producerContactInfo: { name: 'Opdigtet Producent', email: 'overtager@example.org' },
};

const tokenIn = (url = ''): string => new URL(url).searchParams.get('token') ?? '';

/** Resolves to the id of an external posting that the producer has taken over. Another one is left with a link out. */
async function takeOver(admin: Visitor, producer: Visitor, img: string): Promise<string> {
  async function linkTo(fields: { title: string; img?: string }): Promise<{ id: string; token: string }> {
    const { productionId: id } = await admin.call('POST /api/production/admin-add', {
      body: { ...POSTING, ...fields },
    });
    return { id, token: tokenIn((await admin.call('POST /api/production/:id/takeover-link', { params: { id } })).url) };
  }
  await linkTo({ title: 'Venter på sin producent' });
  const { id, token } = await linkTo({ title: 'Overtaget', img });
  await producer.call('POST /api/production/:id/takeover', { params: { id }, body: { token } });
  return id;
}

/** A posting that was taken over, with requirements, guests of each kind, absences and a stand-in. */
export async function inventGuests(site: DemoSite, admin: Visitor, img: string): Promise<InventedPart> {
  const [producer, driver] = [invented('Overtager'), invented('Chauffoer')];
  const [asProducer, asDriver, anyone] = [
    await signUp(site, producer),
    await signUp(site, driver),
    new Visitor(site.url),
  ];
  const id = await takeOver(admin, asProducer, img);
  const params = { id };
  const { applicationId } = await asDriver.call('POST /api/production/apply', {
    body: {
      productionId: id,
      position: 'runner',
      message: 'Jeg kan køre.',
      contactinfo: '12 34 56 78',
      has: ['drivingLicence'],
    },
  });
  await asProducer.call('PUT /api/applications/:id/status', {
    params: { id: applicationId },
    body: { status: 'hired' },
  });
  await asProducer.call('PUT /api/production/:id', {
    params,
    body: { ...POSTING, title: 'Overtaget', town: 'Gudhjem', crewPhone: '00 00 00 00' },
  });
  await asDriver.call('PUT /api/applications/:id/absence', {
    params: { id: applicationId },
    body: { days: DAYS, message: 'Syg' },
  });
  const offer = await asProducer.call('POST /api/production/:id/offers', {
    params,
    body: { role: 'runner', days: DAYS.slice(1) },
  });
  await anyone.call('POST /api/offers/:id/answer', {
    params: { id: offer.offerId },
    body: { answer: 'accept', token: tokenIn(offer.url), name: 'Opdigtet Afløser', contactinfo: '00 00 00 01' },
  });

  const [reader, silent, erased] = [invented('Laeser'), invented('Tavs'), invented('Glemt')];
  const members = [reader, silent, erased].map(({ lname, email }) => ({
    role: 'grip',
    name: `Opdigtet ${lname}`,
    email,
    pay: PAY,
  }));
  let memberIds: string[] = [];
  const stopLink = await mailedLink(site, silent.email, '/profil/afmeld', async () => {
    ({ memberIds } = await asProducer.call('POST /api/production/:id/crew/batch', { params, body: { members } }));
  });
  await anyone.call('POST /api/unsubscribe/:token', { params: { token: stopLink.get('token') ?? '' } });
  const tokenOf = async (memberId = ''): Promise<string> =>
    tokenIn((await asProducer.call('GET /api/production/:id/crew/:memberId/link', { params: { id, memberId } })).url);
  await anyone.call('POST /api/guest/erasure', { body: { token: await tokenOf(memberIds[2]) } });

  // The erasure took the first mails' event out of the outbox, so this leaves another.
  await asProducer.call('PUT /api/production/:id/crew/:memberId', {
    params: { id, memberId: memberIds[0] ?? '' },
    body: { name: 'Opdigtet Læser', pay: { ...PAY, amount: 3300 } },
  });

  const [token, file] = [
    await tokenOf(memberIds[0]),
    await asProducer.upload('POST /api/uploadresume', cvOf(producer)),
  ];
  const { noticeId } = await asProducer.call('POST /api/production/:id/notices', {
    params,
    body: { text: 'Dag 1', file },
  });
  await anyone.call('POST /api/notices/:id/seen', { params: { id: noticeId }, body: { token } });
  await anyone.call('PUT /api/guest/absence', { body: { token, days: DAYS.slice(1) } });

  return {
    people: { [producer.email]: asProducer, [driver.email]: asDriver },
    reads: [
      ...reading(undefined, [`guest?token=${token}`, `guest-files/${file.slice(-24)}?token=${token}`]),
      ...reading(producer.email, [
        ...['', '/offers', '/crew', '/notices'].map((part) => `production/${id}${part}`),
        'contacts',
        'waiting',
      ]),
      ...reading(driver.email, ['applications']),
    ],
  };
}
