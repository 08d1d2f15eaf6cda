import { newId } from '@filmhold/service-kit/database/connect';
import { afterAll, expect, test } from 'vitest';
import { applicationTo, helpersFor, productionOf } from '../../test/fixtures.ts';
import { linkIn, newAddress, newLink, onlyMail, onlyMailTo, startMail } from '../../test/mail.ts';

const mail = await startMail();
afterAll(mail.stop);
const { join, inboxOf } = helpersFor(mail);

const terms = { days: ['2031-03-03', '2031-03-04'], pay: { type: 'fast', amount: 3000, unit: 'dag' } };
const subjectsFor = async (member) => (await inboxOf(member)).map(({ Subject }) => Subject);

function offerFrom(sender, to, ...colleagues) {
  return { ...productionOf(sender, ...colleagues), offerId: newId(), role: 'fotograf', sender: sender.person, to };
}

async function make(offer, fields = {}) {
  const sealed = { token: (await newLink('billet')).sealedToken, key: (await newLink('noegle')).sealedToken };
  const details = { terms, place: 'Ebeltoft, Midtjylland', contested: true, expiresAt: '2031-03-01T23:00:00.000Z' };
  await mail.deliver('offer.made', { ...offer, ...details, sealed, ...fields });
}

test('an offer says who, days, place, pay and until when, also to an address with no account', async () => {
  const [producer, email] = [await join(), newAddress()];
  const offer = offerFrom(producer, { email });
  await make(offer, { message: '<b>Er du med?</b>' });
  const received = await onlyMailTo(email);
  const facts = [
    producer.person.name,
    '3.–4. mar. 2031',
    'Ebeltoft',
    '3.000 kr. pr. dag',
    '1. marts 2031 kl. 23.59',
    'Flere er spurgt',
  ];
  for (const fact of facts) expect(received.Text).toContain(fact);
  expect(received.HTML).toContain('&lt;b&gt;Er du med?');
  expect(linkIn(received).href).toBe(`https://filmhold.example.org/tilbud/${offer.offerId}?token=billet&key=noegle`);
});

test('an address whose account is suspended, or has a block with any manager, gets nothing', async () => {
  const [producer, colleague, suspended, blocker] = await Promise.all([join(), join(), join(), join()]);
  await mail.deliver('user.suspension-changed', { userId: suspended.userId, suspended: true, reason: '' });
  await mail.deliver('blocks.changed', { userId: blocker.userId, blockedIds: [colleague.userId] });
  for (const { email } of [suspended, blocker]) await make(offerFrom(producer, { email }, colleague));
  expect([await subjectsFor(suspended), await subjectsFor(blocker)]).toEqual([
    ['Din profil på Filmhold er suspenderet'],
    [],
  ]);
});

test('an offer that has ended before its mail comes is not sent', async () => {
  const [producer, worker] = await Promise.all([join(), join()]);
  for (const cause of ['lost', 'replaced']) {
    const offer = offerFrom(producer, { userId: worker.userId });
    await mail.deliver('offer.ended', { ...offer, cause });
    await make(offer);
  }
  expect(await subjectsFor(worker)).toEqual([expect.stringContaining('gælder ikke længere')]);
});

test('a proposal has old and new, and its answer goes to every manager', async () => {
  const [producer, colleague, worker] = await Promise.all([join(), join(), join()]);
  const about = { ...applicationTo(productionOf(producer, colleague), worker), proposalId: newId(), terms };
  const proposedTerms = { days: ['2031-04-01'], pay: null };
  await mail.deliver('terms.proposed', { ...about, proposedBy: producer.person, proposedTerms });
  expect((await onlyMailTo(worker.email)).Text).toMatch(
    /aftalt:\s+Dage: 3\.–4\. mar[^]*3\.000[^]*foreslår[^]*1\. apr[^]*Løn: Ikke oplyst/,
  );
  await mail.deliver('terms.settled', { ...about, outcome: 'declined' });
  for (const manager of [producer, colleague])
    expect(await subjectsFor(manager)).toEqual([expect.stringMatching(/^Nej til nye vilkår/)]);
});

test('an offer to an address is in the export of the account that has proven it, and of no other', async () => {
  const [producer, { userId, email }] = await Promise.all([join(), join()]);
  await make(offerFrom(producer, { email }));
  const exported = async (unproven?) => (await mail.ask('mail/personal-data', { userId, email, unproven })).data.mails;
  expect([await exported(true), await exported()]).toMatchObject([[], [{ kind: 'offer.made' }]]);
});

test('a suspended crew member is told of a proposal without its text', async () => {
  const [producer, ...crew] = await Promise.all([join(), join(), join()]);
  await mail.deliver('user.suspension-changed', { userId: crew[0].userId, suspended: true, reason: '' });
  const texts = [];
  for (const worker of crew) {
    const about = { ...applicationTo(productionOf(producer), worker), proposalId: newId(), terms };
    await mail.deliver('terms.proposed', {
      ...about,
      proposedBy: producer.person,
      proposedTerms: terms,
      message: 'Ring til mig',
    });
    texts.push((await onlyMail(`to:"${worker.email}" subject:"Nye vilkår"`)).Text);
  }
  expect(texts.map((text) => text.includes('Ring til mig'))).toEqual([false, true]);
});

test.each(['POST /api/unsubscribe/:token', 'POST /api/unsubscribe/booking/:token'])(
  'a notice carries its text, and can be turned off with its own token at %s',
  async (unsubscribe) => {
    const [producer, worker] = await Promise.all([join(), join()]);
    const post = () =>
      mail.deliver('notice.posted', {
        ...productionOf(producer),
        noticeId: newId(),
        author: producer.person,
        text: 'Mødetid 06.30',
        userIds: [worker.userId],
      });
    await post();
    const { Text, ListUnsubscribe } = await onlyMailTo(worker.email);
    expect(Text).toContain('> Mødetid 06.30');
    const params = { token: /unsubscribe\/(.+)/.exec(ListUnsubscribe.Links[0])[1] };
    await mail.ok(unsubscribe, { params });
    await post();
    expect(await inboxOf(worker)).toHaveLength(1);
    const { bookingChoices } = await mail.ok('GET /api/mail-choices', { as: worker.identity });
    expect(bookingChoices).toEqual({ offers: true, offerAnswers: true, crewNotices: false });
  },
);

test('the crew is told of a new place, with the old one', async () => {
  const [producer, worker] = await Promise.all([join(), join()]);
  const places = { formerPlace: 'Ebeltoft, Midtjylland', place: 'Skagen, Nordjylland' };
  await mail.deliver('production.relocated', { ...productionOf(producer), ...places, userIds: [worker.userId] });
  expect((await inboxOf(worker))[0]?.Text).toMatch(/Nu: Skagen, Nordjylland\s+Før: Ebeltoft, Midtjylland/);
});
