// Covers: every slice
import { nextMonth } from '../booking/parts.ts';
import { DAYS_FOLD } from '../productions/parts.ts';
import { mailedLink } from '../support/mail.ts';
import { newAddress, newUser, PASSWORD, unique } from '../support/people.ts';
import { samplePath } from '../support/scenes.ts';
import { stack } from '../support/stack.ts';
import { expect, test } from '../support/test.ts';
import { openWebKit } from './driver.ts';

test('in WebKit, days are picked and posted, a new user applies with a CV, they talk, and an offer is accepted', async () => {
  test.setTimeout(180_000);
  using webkit = await openWebKit(stack().url);
  const { driver, open, press, fill, choose, sees, day, field } = webkit;
  const [producer, email, title] = [await newUser(), newAddress(), `Fyrtårnet ${unique()}`];
  expect(await driver.executeScript('return navigator.vendor')).toBe('Apple Computer, Inc.');

  async function logIn(address: string, redirectTo: string) {
    await driver.manage().deleteAllCookies();
    await open(`/profil/logind?${new URLSearchParams({ redirectTo }).toString()}`);
    await fill({ Email: address, Kode: PASSWORD });
    await press('Log ind');
  }

  await open('/om');
  await logIn(producer.email, '/produktioner/opret');
  await fill({ Titel: title, Beskrivelse: 'En opdigtet kortfilm.' });
  await choose('Region', 'Fyn');
  await choose('Stilling', 'Klipper');
  await press(DAYS_FOLD);
  await press('Gå til næste måned');
  const [from, to] = [await day(nextMonth(10)), await day(nextMonth(12))];
  await driver.actions().move({ origin: from }).press().move({ origin: to }).release().perform();
  await (await day(nextMonth(20))).click();
  await sees('4 dage:');
  await press('Opret produktion');
  await sees('Produktion oprettet!');
  const params = { id: (await driver.getCurrentUrl()).slice(-24) };
  const production = async () => (await producer.call('GET /api/production/:id', { params })).production;
  expect((await production()).shootDays).toEqual([10, 11, 12, 20].map(nextMonth));

  await driver.manage().deleteAllCookies();
  await open(`/produktioner?role=klipper&q=${encodeURIComponent(title)}`);
  await press(`Se mere om ${title}`);
  await press('Søg stillingen');
  await fill({ Besked: 'Jeg kan alle dage.' });
  await (await field('CV som fil')).sendKeys(samplePath('cv.pdf'));
  await press('Opret profil og fortsæt');
  await fill({ Fornavn: 'Prøve', Efternavn: 'Ansøger', Email: email, Kode: PASSWORD, 'Gentag kode': PASSWORD });
  await press('Opret profil');
  await open((await mailedLink(email, '/profil/verificer-email')).href);
  await press('Log ind');
  await fill({ Kode: PASSWORD });
  await press('Log ind');
  await sees('cv.pdf');
  await press('Send ansøgning');
  await sees('Du har søgt denne rolle.');
  const [application] = (await production()).positions[0]!.applications;
  expect(application).toMatchObject({ message: 'Jeg kan alle dage.', resumeFile: { name: 'cv.pdf' } });

  const opening = { applicationId: application!._id, initialMessage: 'Kan du mandag?' };
  const { conversationId: id } = await producer.call('POST /api/conversations/create', { body: opening });
  await open(`/profil/beskeder?samtale=${id}`);
  await sees(opening.initialMessage);
  await fill({ Besked: 'Mandag passer.' });
  await press('Send');
  const thread = async () =>
    (await producer.call('GET /api/conversations/:id', { params: { id } })).conversation.messages;
  await expect.poll(thread).toMatchObject([{}, { content: 'Mandag passer.' }]);

  const { url } = await producer.call('POST /api/production/:id/offers', { params, body: { role: 'klipper' } });
  await open(url);
  await press('Ja tak');
  await expect.poll(async () => (await production()).positions[0]!.applications).toMatchObject([{ status: 'hired' }]);
});
