import * as z from 'zod';
import { blankable, choice, role, text } from '../fields.ts';
import { maxLength } from '../limits.ts';
import { findRegionFilter } from '../regions.ts';
import { flag } from './call.ts';
import { productionType } from './production-input.ts';

const UNKNOWN_REGION = 'Vælg en region fra listen.';

export const searchFilters = z.object({
  role: blankable(role('Vælg et fag fra listen.')),
  location: blankable(choice(findRegionFilter, { missing: UNKNOWN_REGION, unknown: UNKNOWN_REGION })),
  q: blankable(text(maxLength.search)).describe('Words that must all be in the title, description or roles'),
  type: blankable(productionType),
  paid: flag.describe('Only paid work, on the role asked for'),
});
export type SearchFilters = z.output<typeof searchFilters>;
