// Covers: every slice
import { clearAway, newCast, type Scene, setScene, type Who } from '../guards/scene.ts';
import { expectFitsLargeText, expectFitsPhone } from '../support/page-checks.ts';
import { expect, test } from '../support/test.ts';
import { visit } from '../support/visit.ts';

/** Who has something to see on a route. Any other is the owner's. */
const readers: [RegExp, Who][] = [
  [/admin/, 'admin'],
  [/^\/$|^\/profil\/(opret|logind|nulstil|ny-kode|verificer|slettet|afmeld)|stilling/, 'visitor'],
  [/^\/produktioner\/:id$|tilbud|beskeder|profil\/(job|ansoegninger|side|kalender|gemte)/, 'applicant'],
];

function pathOf(route: string, { id, offerId, conversationId, cast }: Scene) {
  const ids: Record<string, string> = { tilbud: offerId, folk: cast.applicant.id };
  const path = route.replace(':id', ids[route.split('/')[1]!] ?? id).replace(':role', 'klipper');
  return route === '/profil/beskeder' ? `${path}?samtale=${conversationId}` : `${path}?soeg=klipper`;
}

for (const who of ['visitor', 'applicant', 'owner', 'admin'] as const) {
  test(`each of the ${who}'s routes fits 320 px, and a phone with text at 200%`, async ({ openPage }) => {
    test.slow();
    const scene = await setScene(await newCast());
    await scene.cast.applicant.call('PUT /api/saved-postings/:id', { params: { id: scene.id } });
    const page = await openPage(scene.cast[who]);
    await page.goto('/om');
    const all: { path: string }[] = await (await page.request.get('/app/route-files')).json();
    const routes = all
      .map(({ path }) => path)
      .filter((route) => (readers.find(([pattern]) => pattern.test(route))?.[1] ?? 'owner') === who);
    expect(routes.length).toBeGreaterThan(4);
    for (const route of routes) {
      await visit(page, pathOf(route, scene));
      await expect(page.getByRole('heading', { level: 1 }), route).toHaveCount(1);
      await expect(page.getByRole('main').getByText(/^Henter/)).toHaveCount(0);
      await expectFitsPhone(page);
      await expectFitsLargeText(page);
    }
    await clearAway([scene.cast.applicant, scene.cast.owner]);
  });
}
