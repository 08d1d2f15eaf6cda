import { step } from '../../../bootstrap/progress.js';
import { claimAccount, type DemoSite, logIn, signUp } from './accounts.ts';
import { bookCrew } from './book-crew.ts';
import { alerts } from './data/activity.ts';
import { ADMIN_EMAIL, logins, people, type PersonName } from './data/people.ts';
import { listOrder, type ProductionName, productions } from './data/productions.ts';
import { makeProfiles } from './make-profiles.ts';
import { playOut } from './play-out.ts';
import { postProduction, uploadPicture } from './post-production.ts';
import { Visitor } from './visitor.ts';

async function fill(site: DemoSite): Promise<void> {
  const signedUp = Object.entries(people).map(async ([name, person]) => [name, await signUp(site, person)]);
  const users = Object.fromEntries(await Promise.all(signedUp)) as Record<PersonName, Visitor>;
  const admin = await claimAccount(site, ADMIN_EMAIL);
  const posterOf = (name: ProductionName): Visitor => {
    const { by } = productions[name];
    return typeof by === 'string' ? users[by] : admin;
  };

  // The slow part comes first, so that a demo stopped half-way most likely leaves the site empty.
  const pictures = new Map<ProductionName, string | undefined>();
  const queue = listOrder.values();
  const painters = Array.from({ length: 2 }, async () => {
    for (const name of queue) pictures.set(name, await uploadPicture(posterOf(name), productions[name]));
  });
  await Promise.all(painters);

  for (const { by, ...body } of alerts) await users[by].call('POST /api/alerts', { body });
  for (const name of listOrder.toReversed()) {
    const id = await postProduction(posterOf(name), name, pictures.get(name));
    if (productions[name].featured) {
      await admin.call('PUT /api/production/:id/featured', { params: { id }, body: { featuredStatus: true } });
    }
    await playOut(users, posterOf(name), name, id);
  }
  await makeProfiles(users);
  await bookCrew(users);
}

/** Fills the site if it is empty, and returns what to tell whoever asked for the demo. */
export async function fillSite(given: DemoSite): Promise<string[]> {
  // A busy machine can cause a 503.
  const site = { ...given, retries: 15 };
  const { total } = await new Visitor(site.url, site.retries).call('GET /api/productions');
  if (total === 0) await step(`Posting ${listOrder.length} invented productions`, () => fill(site));
  else if (!(await logIn(site, people[logins.Producer].email).catch(() => false))) {
    return ['The site has productions already, so no demo data was added.'];
  }
  return Object.entries(logins).map(([title, name]) => `${title.padEnd(13)}${people[name].email}  ${site.password}`);
}
