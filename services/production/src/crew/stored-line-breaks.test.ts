// Earlier releases stored line breaks as they were pasted, so these tests put them straight into the database.
import readExcelFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { eventsIn, hired } from '../../test/booking.ts';
import { service } from '../../test/production.ts';
import { responseText, textsIn } from '../../test/seo.ts';

const BREAKS = ['\n', '\r\n', '\r', '\v', '\f', '\u0085', '\u2028', '\u2029'];
const lines = BREAKS.map((_, index) => `L${index}`);
const broken = lines.map((line, index) => line + BREAKS[index]).join('') + 'Slut';
const joinedBy = (separator) => [...lines, 'Slut'].join(separator);

const scene = await hired();
const store = (name, _id, $set) => service.db.collection(name).updateOne({ _id }, { $set });
await store('productions', scene.id, { title: broken, town: broken, description: broken });
await store('applications', scene.applicationId, { contactinfo: `${broken}\u0007` });

test('the spreadsheets keep the lines of a cell apart', async () => {
  const request = { as: scene.producer, params: scene.params };
  const csv = await (await service.send('GET /api/production/:id/crew.csv', request)).text();
  expect(csv).toContain(`;${joinedBy(', ')}\r\n`);
  const xlsx = await (await service.send('GET /api/production/:id/crew.xlsx', request)).arrayBuffer();
  const [{ data }] = await readExcelFile(Buffer.from(xlsx));
  expect(data[1][2]).toBe(joinedBy(', '));
});

test('a calendar has the title and the place on one line', async () => {
  const { url } = await service.ok('POST /api/calendar-link', { as: scene.worker });
  const file = await responseText('GET /api/calendar.ics', Object.fromEntries(new URL(url).searchParams));
  expect(eventsIn(file)[0]).toMatchObject({
    summary: `${joinedBy(' ')} (Fotograf)`,
    location: expect.stringContaining(joinedBy(' ')),
  });
});

test('the feed has the title on one line, and a paragraph for each line of the description', async () => {
  const feed = await responseText('GET /produktioner.rss');
  expect(textsIn(feed, 'rss/channel/item/title')).toEqual([joinedBy(' ')]);
  expect(textsIn(feed, 'rss/channel/item/description')[0]).toContain(`<p>${joinedBy('</p><p>')}</p>`);
});
