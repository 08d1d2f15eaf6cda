import type { Region } from '@filmhold/contracts/production/regions';
import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Picture } from '../pictures/paint.ts';
import type { PersonName } from './people.ts';

export interface DemoProduction {
  title: string;
  /** A user, or the outside producer of an external posting. */
  by: PersonName | { name: string; company: string; email: string };
  location: Region;
  description: string;
  positions: Partial<Record<RoleId, string>>;
  picture?: Picture;
  featured?: true;
}

export const INVENTED = 'Dette opslag er opdigtet og findes kun for at vise, hvordan Filmhold virker.';
