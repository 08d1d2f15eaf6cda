export interface LockDocument {
  _id: string;
  writes?: number;
  /** On the document that says that a transaction is trying to get the whole lock. */
  wantedUntil?: Date;
}
