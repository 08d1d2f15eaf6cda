import type { Run } from '../run/run.ts';
import type { Request } from './send.ts';

/** A write that is ready to be sent, and is already noted in the world. */
export type Draft = Request;

/** Carries out, and waits for, a write that another builds on. */
export type Perform = (
  kind:
    | 'picture'
    | 'CV'
    | 'posting'
    | 'application'
    | 'conversation'
    | 'offer'
    | 'accepted offer'
    | 'guest'
    | 'invitation',
) => Promise<void>;

export type Drafter = (run: Run, mark: string, perform: Perform) => Draft | Promise<Draft>;

/** Picks one of the acknowledged things that fit. While there is none, `make` adds another. */
export async function findOrMake<Thing extends { id: string }>(
  { random }: Run,
  things: Thing[],
  fits: (thing: Thing) => boolean,
  make: () => Promise<void>,
): Promise<Thing> {
  for (;;) {
    const found = things.filter((thing) => thing.id && fits(thing));
    if (found.length > 0) return random.pick(found);
    await make();
  }
}
