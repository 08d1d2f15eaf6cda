export interface Suspension {
  /** The user's id. */
  _id: string;
  suspended: boolean;
  revision: number;
}

/** The revision of the newest name change that has been applied for a user. */
export interface NameRevision {
  /** The user's id. */
  _id: string;
  revision: number;
}
