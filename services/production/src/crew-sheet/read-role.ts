import { type RoleId, roleLabel } from '@filmhold/contracts/production/roles';
import { rolesCalled } from '../text-search/index.ts';
import { MAX_TERM_LENGTH, quoted, type Reading } from './reading.ts';

/** Filmhold's own export puts a position's title in brackets, and people number their runners. */
const ASIDE = / ?\(.*\)$| #?\d{1,2}$/s;
const BETWEEN_ROLES = /[/,&+\n]| og | and /i;

/** Lists the roles that a cell may mean. It lists none unless every part of the cell is a role's name. */
export function rolesIn(cell: string): RoleId[] {
  const text = cell.replace(ASIDE, '');
  if (text.length > MAX_TERM_LENGTH) return [];
  const whole = rolesCalled(text.replace('&', 'and'));
  if (whole.length > 0) return whole;
  const parts = text.split(BETWEEN_ROLES).map(rolesCalled);
  return parts.every((roles) => roles.length > 0) ? [...new Set(parts.flat())] : [];
}

export function readRole(cells: string[]): Reading<RoleId> {
  const [role, ...others] = new Set(cells.flatMap(rolesIn));
  if (cells.length === 0) return { value: null, problem: 'Stillingen mangler.' };
  if (!role) return { value: null, problem: `Vi kender ikke stillingen ${quoted(...cells)}. Vælg den nærmeste.` };
  if (others.length === 0) return { value: role };
  const choices = [role, ...others].map(roleLabel).join(' eller ');
  return { value: null, problem: `${quoted(...cells)} kan være ${choices}. Vælg én stilling.` };
}
