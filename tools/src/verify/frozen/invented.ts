import type { Person } from '../../stack/demo/data/people.ts';
import type { Visitor } from '../../stack/demo/visitor.ts';

export const invented = (lname: string): Person => ({
  fname: 'Opdigtet',
  lname,
  email: `frossen-${lname.toLowerCase()}@example.org`,
  trade: lname,
});

export interface InventedPart {
  /** The people are keyed by their address. */
  people: Record<string, Visitor>;
  /** Each read names the user who makes it, and the path. */
  reads: [as: string | undefined, path: string][];
}

export const reading = (as: string | undefined, paths: string[]): InventedPart['reads'] =>
  paths.map((path) => [as, `/api/${path}`]);

export async function idOf(user: Visitor): Promise<string> {
  const me = await user.call('GET /api/currentuser');
  return me.status ? me.id : '';
}
