import * as z from 'zod';
import { choice } from '../../common/fields.ts';
import { findRole, type RoleId } from '../roles.ts';

export function role(missing: string): z.ZodType<RoleId, string> {
  return choice((typed) => findRole(typed)?.id, { missing, unknown: 'Vælg et fag fra listen.' });
}
