import { randomUUID } from 'node:crypto';
import { signUp } from '../../stack/demo/accounts.ts';
import { Visitor } from '../../stack/demo/visitor.ts';
import type { BenchSite } from './bench-site.ts';

export type Member = Visitor & { email: string };

const CROWD_SIZE = 100;

export async function newMember(site: BenchSite): Promise<Member> {
  const email = `${randomUUID()}@example.org`;
  return Object.assign(await signUp(site, { fname: 'Opdigtet', lname: 'Bruger', email, trade: '' }), { email });
}

export async function newCrowd(site: BenchSite): Promise<Member[]> {
  const crowd: Member[] = [];
  while (crowd.length < CROWD_SIZE)
    crowd.push(...(await Promise.all(Array.from({ length: 5 }, () => newMember(site)))));
  return crowd;
}
