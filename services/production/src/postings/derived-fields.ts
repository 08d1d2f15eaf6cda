import type { Day } from '@filmhold/contracts/common/days';
import type { Run } from '@filmhold/contracts/production/day-lists';
import type { RegionFilter } from '@filmhold/contracts/production/regions';
import type { RoleId } from '@filmhold/contracts/production/roles';

/** An opening is an open position as a search sees it. It does not depend on how many have been hired. */
export interface Opening {
  role: RoleId;
  paid: boolean;
  /** These region filters find the position. */
  locations: RegionFilter[];
  /** These are the tokens of the position's own title and description, and of the roles that its title names. */
  tokens: string[];
  runs: Run[];
  /** This is the first of its days that is still to come, or `UNDATED`. */
  nextDay: Day;
}

/** `derive` computes these fields on every save, so that queries can use an index. */
export interface Derived {
  /** A production is hidden while it is unlisted or its owner is suspended. */
  hidden: boolean;
  /** The production matches these list filters. Like `searchTokens`, the list is empty while it is closed or hidden. */
  facets: string[];
  /** These are the tokens of the texts that all its positions share. */
  searchTokens: string[];
  openings?: Opening[];
  /** This is the earliest `nextDay` of the openings. Both fields are absent while the production is in no list. */
  nextWorkDay?: Day;
  originalLinkKey?: string;
  /** The production closed at this time, for whatever reason. The field is absent while it is open. */
  endedAt?: Date;
  /** The next scheduled job is due at this time. */
  nextDutyAt?: Date;
}
