import type { Run } from '../run/run.ts';
import { newVisitor } from '../run/world.ts';
import type { Draft } from './drafts.ts';
import { call } from './send.ts';

export const PASSWORD = 'Opdigtet-kode-1!';

export function signUp({ world }: Run, mark: string, email = `${mark}@example.org`): Draft {
  world.dueMails.push({ to: email, subject: /^Bekræft din email/ });
  const body = { email, fname: 'Opdigtet', lname: mark, password: PASSWORD };
  return call(newVisitor(world), 'POST /api/signup', { body });
}

export function contact({ world }: Run, mark: string): Draft {
  world.dueMails.push({ subject: new RegExp(`^Kontakt: ${mark}`) });
  const body = { name: 'Opdigtet Afsender', email: `${mark}@example.org`, subject: mark, message: 'Hej med jer.' };
  return call(newVisitor(world), 'POST /api/contact', { body });
}
