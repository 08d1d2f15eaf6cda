import type { Application } from '@filmhold/contracts/calls/applications';
import { useState } from 'react';

interface StableList {
  shown: Application[];
  /** How many matching applications are not shown yet. */
  newCount: number;
  refresh: () => void;
}

/**
 * Keeps the cards from moving while a manager works. Which applications are shown, and in what order, is fixed until
 * `resetKey` changes or `refresh` is called. Their contents stay up to date.
 */
export function useStableList(all: Application[], matching: Application[], resetKey: string): StableList {
  const takeSnapshot = (): { resetKey: string; ids: string[] } => ({ resetKey, ids: matching.map(({ _id }) => _id) });
  const [snapshot, setSnapshot] = useState(takeSnapshot);
  const byId = new Map(all.map((application) => [application._id, application]));
  const shown = snapshot.ids.flatMap((id) => byId.get(id) ?? []);
  if (snapshot.resetKey !== resetKey || (shown.length === 0 && matching.length > 0)) setSnapshot(takeSnapshot());

  const known = new Set(snapshot.ids);
  return {
    shown,
    newCount: matching.filter(({ _id }) => !known.has(_id)).length,
    refresh: () => setSnapshot(takeSnapshot()),
  };
}
