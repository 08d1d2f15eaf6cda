import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../../bootstrap/root.js';

const read = (path) => readFileSync(path, 'utf8');

/** GitHub makes a heading's anchor from its letters, digits and hyphens. */
const anchorsIn = (path) =>
  [...read(path).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every link in the docs leads to a file, and to a heading that it has', () => {
  const docs = execFileSync('git', ['ls-files', '*.md'], { cwd: ROOT, encoding: 'utf8' }).trim().split('\n');
  const broken = docs.flatMap((doc) =>
    [...read(join(ROOT, doc)).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = join(ROOT, file ? join(dirname(doc), file) : doc);
      return existsSync(target) && (!anchor || anchorsIn(target).includes(anchor)) ? [] : `${doc}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
