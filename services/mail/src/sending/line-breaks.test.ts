import { afterAll, expect, test } from 'vitest';
import { newAddress, startMail } from '../../test/mail.ts';
import { compose } from './compose.ts';

const mail = await startMail();
afterAll(() => mail.stop());

test.each(['\r\n', '\v', '\f', '\u0085', '\u2028'])(
  'a text that was stored with %j keeps its lines apart',
  async (mark) => {
    const title = `Lavvande${mark}Afsnit 2`;
    const letter = {
      subject: title,
      heading: title,
      body: [title, { quote: title }, { title, facts: [title], path: '/' }],
    };
    const { subject, text, html } = await compose(
      mail.deps,
      { _id: 'a', queuedAt: new Date(), letter },
      { to: newAddress() },
    );
    expect(subject).toBe('Lavvande Afsnit 2');
    expect(text).toContain('\n\nLavvande\nAfsnit 2\n\n> Lavvande\n> Afsnit 2\n\n');
    expect(html).toContain('>Lavvande<br>Afsnit 2</blockquote>');
    for (const part of [text, html]) expect(part).not.toContain(mark);
  },
);
