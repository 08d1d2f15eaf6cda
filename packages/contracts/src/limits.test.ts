import { expect, test } from 'vitest';
import { calls } from './calls.ts';

const inPosition = (description) => ({ positions: [{ role: 'fotograf', description }] });

test.each([
  ['POST /api/production/add', 'title', 150],
  ['POST /api/production/add', 'description', 10_000],
  ['POST /api/production/add', 'positions', 2000, inPosition],
  ['POST /api/production/apply', 'message', 5000],
  ['POST /api/production/apply', 'contactinfo', 500],
  ['POST /api/conversations/create', 'initialMessage', 5000],
  ['POST /api/conversations/:id/messages', 'content', 5000],
  ['POST /api/contact', 'message', 5000],
  ['POST /api/contact', 'name', 100],
  ['POST /api/signup', 'fname', 100],
  ['POST /api/signup', 'lname', 100],
  ['POST /api/signup', 'password', 200],
  ['POST /api/login', 'password', 200],
  ['POST /api/reset-password', 'newPassword', 200],
])('%s takes a %s of %i characters, and no more', (call, field, max, bodyWith = (text) => ({ [field]: text })) => {
  function isRefused(length) {
    // An emoji is two UTF-16 units, and one character.
    const { error } = calls[call].body.safeParse(bodyWith(`Aa1!${'🎬'.repeat(length - 4)}`));
    return error?.issues.some(({ path }) => path[0] === field) ?? false;
  }
  expect([isRefused(max), isRefused(max + 1)]).toEqual([false, true]);
});
