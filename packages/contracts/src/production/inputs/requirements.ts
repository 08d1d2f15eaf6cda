import * as z from 'zod';
import { atMost } from '../../common/fields.ts';
import { idsOf } from '../../common/labels.ts';
import { requirements } from '../labels.ts';

const BAD_REQUIREMENTS = 'Vælg blandt kørekort, egen bil og eget udstyr.';
const ids = idsOf(requirements);

/** The list loses its repeats and gets a fixed order, so that two equal choices compare as equal. */
export const requirementList = atMost(
  ids.length,
  BAD_REQUIREMENTS,
  z.array(z.enum(ids, BAD_REQUIREMENTS), BAD_REQUIREMENTS).overwrite((given) => ids.filter((id) => given.includes(id))),
);
