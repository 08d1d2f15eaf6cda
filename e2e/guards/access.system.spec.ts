// Covers: every slice
import { logIn, newAdmin, newUser } from '../support/people.ts';
import { expect, test } from '../support/test.ts';
import type { Row } from './access/row.ts';
import { table } from './access/table.ts';
import { clearAway, confidences, everyone, externalPosting, newCast, type Scene, setScene, type Who } from './scene.ts';
import { send } from './send.ts';

const leakedTo = (who: Who, reply: string) =>
  Object.values(confidences)
    .filter(({ text, seenBy }) => reply.includes(text) && !(seenBy as Who[]).includes(who))
    .map(({ text }) => text);

/** Other tests share the admin, so whoever loses all their sessions is a new person with the same rights. */
async function callerFor({ spends }: Row, who: Who, { cast }: Scene) {
  const person = cast[who];
  if (person && spends === 'all sessions') return who === 'admin' ? newAdmin() : newUser();
  return person && spends === 'session' ? logIn(person.email) : person;
}

async function expectCell(name: string, row: Row, who: Who, scene: Scene) {
  const as = await callerFor(row, who, scene);
  const { status, headers, text } = await send(as, name, await row.input?.(scene));
  const cell = `${name} as ${who}`;
  expect.soft(status, `${cell}: ${text.slice(0, 200)}`).toBe(row.statuses[everyone.indexOf(who)]);
  expect.soft(leakedTo(who, text), cell).toEqual([]);
  if (!row.cacheable) expect.soft(headers.get('cache-control'), cell).toContain('no-store');
}

async function expectForeignOriginRefused(name: string, row: Row, scene: Scene) {
  const input = { ...(await row.input?.(scene)), headers: { origin: 'https://example.org' } };
  expect.soft((await send(scene.cast.owner, name, input)).text, name).toContain('foreign_origin');
}

for (const [part, rows] of Object.entries(table)) {
  test(`${part}: each call lets in only whom it should, and tells them only what is theirs`, async () => {
    test.slow();
    const cast = await newCast();
    let scene: Scene | undefined;
    for (const [name, row] of Object.entries(rows)) {
      if (!name.startsWith('GET')) await expectForeignOriginRefused(name, row, (scene ??= await setScene(cast)));
      // The refused go first, while there is something to refuse them.
      const succeeds = (who: Who) => Number(row.statuses[everyone.indexOf(who)] === 200);
      for (const who of everyone.toSorted((a, b) => succeeds(a) - succeeds(b))) {
        await expectCell(name, row, who, (scene ??= await setScene(cast)));
        if (row.spends === 'scene' && succeeds(who)) scene = undefined;
      }
    }
    await clearAway([cast.stranger, cast.applicant, cast.colleague, cast.owner]);
  });
}

test('each confidence reaches exactly those who may see it', async () => {
  const cast = await newCast();
  const [{ id, conversationId, offerId }, external] = await Promise.all([setScene(cast), externalPosting(cast)]);
  for (const who of everyone) {
    const replies = await Promise.all([
      send(cast[who], 'GET /api/production/:id', { params: { id } }),
      send(cast[who], 'GET /api/conversations/:id', { params: { id: conversationId } }),
      send(cast[who], 'GET /api/admin/reports'),
      send(cast[who], 'GET /api/crew-profile'),
      send(cast[who], 'GET /api/offers/:id', { params: { id: offerId } }),
      send(cast[who], 'GET /api/production/:id/crew', { params: { id } }),
      send(cast[who], 'GET /api/production/:id/notices', { params: { id } }),
      ...['GET /api/production/:id', 'GET /api/pages/production/:id', 'GET /produktioner/:id'].map((name) =>
        send(cast[who], name, { params: { id: external.id } }),
      ),
    ]);
    for (const { text, seenBy } of Object.values(confidences)) {
      const isSeen = replies.some((reply) => reply.text.includes(text));
      expect.soft(isSeen, `${who} sees "${text}"`).toBe((seenBy as Who[]).includes(who));
    }
  }
});
