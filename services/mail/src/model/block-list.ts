/** This service's copy of the people that one person, `_id`, has blocked. */
export interface BlockList {
  _id: string;
  blockedIds: string[];
  revision: number;
}
