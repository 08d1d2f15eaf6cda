export interface Suspension {
  /** The user's id. */
  _id: string;
  suspended: boolean;
  revision: number;
  /** It has been applied to all that release 0.1.0 does not know of. That release stores it without. */
  checked?: true;
}

/** The revision of the newest name change that has been applied for a user. */
export interface NameRevision {
  /** The user's id. */
  _id: string;
  revision: number;
}

/** A copy of everyone whom a user has blocked. The messaging service owns the list. */
export interface BlockList {
  /** The user's id. */
  _id: string;
  blockedIds: string[];
  revision: number;
}

/** The address of someone who has accepted an invitation. Invitations name people by address, and productions by id. */
export interface ColleagueAddress {
  /** The user's id. */
  _id: string;
  email: string;
}
