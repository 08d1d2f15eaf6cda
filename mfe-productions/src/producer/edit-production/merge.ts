import type { SavedValues } from '../production-form/form-values.ts';
import { type Part, partsOf } from './parts.ts';

export interface Change {
  part: Part;
  /** Both have changed it, each in their own way. The form keeps what was typed. */
  isConflict: boolean;
}

/**
 * Brings what was saved by someone else (`theirs`) into what is typed (`mine`), wherever that is still as in `base`.
 * Without a base, only what is blank counts as untouched.
 */
export function merge(
  base: SavedValues | undefined,
  mine: SavedValues,
  theirs: SavedValues,
): { values: SavedValues; changes: Change[] } {
  const changes = partsOf(mine, theirs)
    .filter(({ read }) => read(theirs) !== read(mine) && (!base || read(theirs) !== read(base)))
    .map((part) => ({ part, isConflict: part.read(mine) !== (base ? part.read(base) : '') }));
  const values = changes.reduce(
    (merged, { part, isConflict }) => (isConflict ? merged : part.copy(theirs, merged)),
    mine,
  );
  return { values, changes };
}
