import { folderOrder } from './folder-order.ts';
import { sliceBoundaries } from './slice-boundaries.ts';

/** The project's own oxlint rules. */
export default {
  meta: { name: 'filmhold' },
  rules: { 'slice-boundaries': sliceBoundaries, 'folder-order': folderOrder },
};
