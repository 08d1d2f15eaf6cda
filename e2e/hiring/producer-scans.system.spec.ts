// Covers: mfe-productions, production, upload
import { PHONE } from '../support/page-checks.ts';
import { newUser } from '../support/people.ts';
import { apply, publish, uploadResume } from '../support/scenes.ts';
import { expect, test } from '../support/test.ts';
import { cardOf, press } from './board.ts';

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

/** The pages of `every-encoding.pdf`. Each has this colour in the middle of its left half, and a white right half. */
const PAGES = {
  CCITT: 'black',
  JBIG2: 'black',
  'JPEG 2000': 'red',
  JPEG: 'red',
  'JPEG in CMYK': 'red',
  'Flate with an ICC profile': 'red',
  'a standard font that is not embedded': 'black',
  'a font that needs a character map': 'black',
};

function coloursOfHalves(canvas: HTMLCanvasElement) {
  return [0.25, 0.75].map((x) => {
    const pixel = canvas.getContext('2d')!.getImageData(canvas.width * x, canvas.height / 2, 1, 1).data;
    const channels = Array.from(pixel.slice(0, 3), (value) => Math.round(value / 255)).join('');
    return { '000': 'black', 100: 'red', 111: 'white' }[channels];
  });
}

function shareOfInk(canvas: HTMLCanvasElement) {
  const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((value, index) => index % 4 === 0 && value < 128).length / (data.length / 4);
}

test("a phone draws a CV in each of PDF's encodings, with the site's own files alone", async ({
  page,
  user,
  baseURL,
}) => {
  const [scanner, designer, { id, path }] = await Promise.all([
    newUser({ fname: 'Alma' }),
    newUser({ fname: 'Bo' }),
    publish(user),
  ]);
  await apply(scanner, id, { resume: await uploadResume(scanner, 'scan-black-white.pdf') });
  await apply(designer, id, { resume: await uploadResume(designer, 'every-encoding.pdf') });
  const requested: URL[] = [];
  page.context().on('request', (request) => requested.push(new URL(request.url())));
  await page.goto(`${path}/ansoegere`);

  await press(page, scanner, 'Vis CV');
  const ink = await cardOf(page, scanner).getByRole('img', { name: 'side 1' }).evaluate(shareOfInk);
  expect(Math.min(ink, 1 - ink)).toBeGreaterThan(0.005);

  await press(page, designer, 'Vis CV');
  for (const [index, [kind, colour]] of Object.entries(PAGES).entries()) {
    const sheet = cardOf(page, designer).getByRole('img', { name: `side ${index + 1}` });
    expect.soft(await sheet.evaluate(coloursOfHalves), kind).toEqual([colour, 'white']);
  }
  expect(new Set(requested.map(({ origin }) => origin))).toEqual(new Set([new URL(baseURL!).origin]));
});
