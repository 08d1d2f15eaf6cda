import type { Application } from '@filmhold/contracts/calls/applications';
import { useState } from 'react';

interface SteadyList {
  shown: Application[];
  /** How many have come to match since the list was drawn. */
  arrived: number;
  redraw: () => void;
}

/** Draws `matching` once for each `view`. After that a decision moves no card, and a newcomer waits to be let in. */
export function useSteadyList(all: Application[], matching: Application[], view: string): SteadyList {
  const draw = (): { view: string; ids: string[] } => ({ view, ids: matching.map(({ _id }) => _id) });
  const [drawn, setDrawn] = useState(draw);
  const byId = new Map(all.map((application) => [application._id, application]));
  const shown = drawn.ids.flatMap((id) => byId.get(id) ?? []);
  if (drawn.view !== view || (shown.length === 0 && matching.length > 0)) setDrawn(draw());

  const known = new Set(drawn.ids);
  return { shown, arrived: matching.filter(({ _id }) => !known.has(_id)).length, redraw: () => setDrawn(draw()) };
}
