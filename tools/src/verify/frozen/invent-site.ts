import { TOTP } from 'otpauth';
import sharp from 'sharp';
import { claimAccount, type DemoSite, mailedLink, signUp } from '../../stack/demo/accounts.ts';
import { cvOf } from '../../stack/demo/cv.ts';
import { Visitor } from '../../stack/demo/visitor.ts';
import type { FrozenSite } from './frozen-release.ts';
import { inventBooking } from './invent-booking.ts';
import { inventGuests } from './invent-guests.ts';
import { idOf, invented, type InventedPart, reading } from './invented.ts';

export const ADMIN = 'admin@example.org';

export interface InventedSite extends InventedPart {
  ids: FrozenSite['ids'];
  recoveryCodes: FrozenSite['recoveryCodes'];
}

// Days are not moved when the data is opened, so they lie beyond any test run.
const POSTING = {
  title: 'Blå time på Ærø',
  description: 'En opdigtet kortfilm om færgen, der ikke kom.',
  location: 'Fyn',
  productionType: 'kortfilm' as const,
  company: 'Opdigtet Film',
  deadline: '2900-03-01',
  shootStart: '2900-04-01',
  shootEnd: '2900-04-05',
  positions: [
    { role: 'fotograf', count: 2, pay: { type: 'fast', amount: 3500.5, unit: 'dag' } as const },
    { role: 'klipper', title: 'Offline', remote: true },
  ],
};

async function post(producer: Visitor, fields: object): Promise<string> {
  return (await producer.call('POST /api/production/add', { body: { ...POSTING, ...fields } })).productionId;
}

async function apply(worker: Visitor, productionId: string, position: string, resume?: string): Promise<string> {
  const body = { productionId, position, resume, message: 'Jeg er ledig hele ugen.', contactinfo: '12 34 56 78' };
  return (await worker.call('POST /api/production/apply', { body })).applicationId;
}

async function report(site: DemoSite, productionId: string): Promise<string> {
  const body = {
    productionId,
    reason: 'Ser forkert ud.',
    name: 'Opdigtet Anmelder',
    email: invented('Anmelder').email,
  };
  return (await new Visitor(site.url).call('POST /api/reports', { body })).reportId;
}

/** Leaves a removed production, a suspended user and an erased one. */
async function moderate(site: DemoSite, admin: Visitor): Promise<void> {
  const [suspended, erased] = [await signUp(site, invented('Suspenderet')), await signUp(site, invented('Slettet'))];
  const [params, reason] = [{ id: await idOf(suspended) }, 'Opdigtet grund'];
  const reportId = await report(site, await post(suspended, { title: 'Fjernet' }));
  await post(suspended, { title: 'Skjult' });
  await admin.call('POST /api/admin/reports/:id/decision', {
    params: { id: reportId },
    body: { action: 'remove', reason },
  });
  await suspended.call('PUT /api/profileedit/:id', { params, body: { password: site.password } });
  await admin.call('PUT /api/admin/users/:id/name', { params, body: { fname: 'Rettet', lname: 'Navn', reason } });
  await admin.call('PUT /api/admin/users/:id/suspension', { params, body: { suspended: true, reason } });
  await erased.call('DELETE /api/account', { body: { password: site.password } });
}

/** Leaves an alert that was stopped by the link in its mail. */
async function stopAlert(site: DemoSite, producer: Visitor): Promise<void> {
  const person = invented('Afmeldt');
  const worker = await signUp(site, person);
  await worker.call('POST /api/alerts', { body: { roles: ['tonemester'], frequency: 'instant' } });
  const link = await mailedLink(site, person.email, '/profil/afmeld', () =>
    post(producer, { title: 'Lyd søges', positions: [{ role: 'tonemester' }] }),
  );
  await new Visitor(site.url).call('POST /api/unsubscribe/:token', { params: { token: link.get('token') ?? '' } });
}

async function withdrawInvitation(owner: Visitor, id: string): Promise<void> {
  const body = { email: invented('Fortrudt').email };
  await owner.call('POST /api/production/:id/managers', { params: { id }, body });
  const { productions } = await owner.call('GET /api/profileproductions', {
    query: { productionId: id, peek: 'true' },
  });
  const userId = productions[0]?.management?.invitations[0]?.id ?? '';
  await owner.call('DELETE /api/production/:id/managers/:userId', { params: { id, userId } });
}

/** Resolves to one of its recovery codes. */
async function addSecondFactor({ password }: DemoSite, user: Visitor): Promise<string> {
  const { secret, recoveryCodes } = await user.call('POST /api/account/second-factor/setup', { body: { password } });
  await user.call('POST /api/account/second-factor', { body: { code: new TOTP({ secret }).generate() } });
  return recoveryCodes[0] ?? '';
}

/** Makes a little of everything that the five services store, through the public API. */
export async function inventSite(site: DemoSite): Promise<InventedSite> {
  const admin = await claimAccount(site, ADMIN);
  await moderate(site, admin);
  const [producer, colleague, hired, editor] = [
    invented('Producer'),
    invented('Kollega'),
    invented('Fotograf'),
    invented('Klipper'),
  ];
  const [asProducer, asColleague] = [await signUp(site, producer), await signUp(site, colleague)];
  const [asHired, asEditor] = [await signUp(site, hired), await signUp(site, editor)];
  await asEditor.call('POST /api/alerts', { body: { roles: ['klipper'], frequency: 'instant' } });
  await asHired.call('POST /api/alerts', { body: { q: 'dokumentar', paidOnly: true, frequency: 'daily' } });
  await asProducer.call('PUT /api/mail-choices', { body: { reminders: false } });

  const still = await sharp({ create: { width: 64, height: 36, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  const img = await asProducer.upload('POST /api/uploadadimage', new File([new Uint8Array(still)], 'still.jpg'));
  const productionId = await post(asProducer, { img });
  const params = { id: productionId };
  await asProducer.call('POST /api/production/:id/managers', { params, body: { email: colleague.email } });
  await asColleague.call('POST /api/production/:id/managers/accept', { params });
  await withdrawInvitation(asProducer, productionId);
  await stopAlert(site, asProducer);
  await admin.call('PUT /api/production/:id/featured', { params, body: { featuredStatus: true } });
  await report(site, productionId);
  const producerContactInfo = {
    name: 'Opdigtet Producent',
    email: 'hold@example.org',
    originalLink: 'https://example.org/1',
  };
  const external = await admin.call('POST /api/production/admin-add', {
    body: { ...POSTING, title: 'Reklame i Aarhus', location: 'Midtjylland', producerContactInfo },
  });

  const resume = await asHired.upload('POST /api/uploadresume', cvOf(hired));
  const hire = { id: await apply(asHired, productionId, 'fotograf', resume) };
  const { conversationId } = await asProducer.call('POST /api/conversations/create', {
    body: { applicationId: hire.id, initialMessage: 'Kan du på mandag?' },
  });
  await asHired.call('GET /api/conversations/:id', { params: { id: conversationId } });
  await asHired.call('POST /api/conversations/:id/messages', {
    params: { id: conversationId },
    body: { content: 'Ja 🎬' },
  });
  await asProducer.call('PUT /api/applications/:id/note', { params: hire, body: { note: 'Godt showreel' } });
  await asProducer.call('PUT /api/applications/:id/status', {
    params: hire,
    body: { status: 'hired', message: 'Velkommen' },
  });
  await asEditor.call('DELETE /api/applications/:id', {
    params: { id: await apply(asEditor, productionId, 'fotograf') },
  });
  const applicationId = await apply(asEditor, productionId, 'klipper', 'https://example.org/showreel');

  const closed = { id: await post(asProducer, { title: 'Lukket' }) };
  const blocked = await asProducer.call('POST /api/conversations/create', {
    body: { applicationId: await apply(asEditor, closed.id, 'klipper'), initialMessage: 'Hej' },
  });
  await asEditor.call('PUT /api/conversations/:id/block', {
    params: { id: blocked.conversationId },
    body: { blocked: true },
  });
  await asProducer.call('POST /api/production/:id/close', { params: closed, body: {} });

  const booking = await inventBooking(site, admin, productionId);
  const adminsStill = await admin.upload('POST /api/uploadadimage', new File([new Uint8Array(still)], 'still.jpg'));
  const guests = await inventGuests(site, admin, adminsStill);
  const recoveryCodes = { [colleague.email]: await addSecondFactor(site, asColleague) };

  const people = {
    [ADMIN]: admin,
    [producer.email]: asProducer,
    [colleague.email]: asColleague,
    [hired.email]: asHired,
    [editor.email]: asEditor,
  };
  const own = [
    'currentuser',
    'profileproductions?peek=true',
    'applications',
    'conversations',
    'alerts',
    'mail-choices',
  ];
  const lists = [
    '',
    '?role=klipper&location=Nordjylland',
    '?paid=true&type=kortfilm',
    '?q=aeroe+faerge',
    '?q=%C3%A5rhus',
  ];
  const [cv, picture] = [`resumes/${resume.slice(-24)}`, `images/${img.slice(-24)}`];
  const reads = [
    ...reading(undefined, [
      ...lists.map((query) => `productions${query}`),
      'featured-productions',
      picture,
      `${picture}?w=480`,
    ]),
    ...Object.keys(people).flatMap((email) => reading(email, own)),
    ...[producer, hired].flatMap(({ email }) => reading(email, [cv, `conversations/${conversationId}?peek=true`])),
    ...reading(editor.email, [`production/${external.productionId}`, `production/${closed.id}`]),
    ...reading(
      ADMIN,
      ['reports', 'users?q=frossen', 'user-log', 'production-log', 'external-postings'].map((path) => `admin/${path}`),
    ),
  ];
  const ids = { productionId, applicationId, conversationId };
  return {
    people: { ...people, ...booking.people, ...guests.people },
    ids,
    recoveryCodes,
    reads: [...reads, ...booking.reads, ...guests.reads],
  };
}
