import type { SavedValues } from '../production-form/form-values.ts';
import { type Part, partsOf } from './parts.ts';

export interface Change {
  part: Part;
  /** Whether both people have changed the part, in different ways. The form then keeps what was typed. */
  isConflict: boolean;
}

/** Brings what someone else has saved (`theirs`) into what is typed (`mine`), wherever that is still as in `base`. */
export function merge(
  base: SavedValues,
  mine: SavedValues,
  theirs: SavedValues,
): { values: SavedValues; changes: Change[] } {
  const changes = partsOf(mine, theirs)
    .filter(({ read }) => read(theirs) !== read(mine) && read(theirs) !== read(base))
    .map((part) => ({ part, isConflict: part.read(mine) !== part.read(base) }));
  const values = changes.reduce(
    (merged, { part, isConflict }) => (isConflict ? merged : part.copy(theirs, merged)),
    mine,
  );
  return { values, changes };
}
