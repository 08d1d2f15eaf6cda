import * as z from 'zod';
import { flag } from '../../common/call.ts';
import { blankable, choice, text } from '../../common/fields.ts';
import * as maxLength from '../../common/max-length.ts';
import { findRegionFilter } from '../regions.ts';
import { productionType } from './production.ts';
import { role } from './role.ts';

const UNKNOWN_REGION = 'Vælg en region fra listen.';

export const searchFilters = z.object({
  role: blankable(role('Vælg et fag fra listen.')),
  location: blankable(choice(findRegionFilter, { missing: UNKNOWN_REGION, unknown: UNKNOWN_REGION })),
  q: blankable(text(maxLength.search)).describe('Words that must all be in the title, description or roles'),
  type: blankable(productionType),
  paid: flag.describe('Only paid work, on the role asked for'),
});
export type SearchFilters = z.output<typeof searchFilters>;
