/** A user's saved postings, in the order saved. Some may have been deleted or hidden since. */
export interface SavedList {
  /** The user's id. */
  _id: string;
  productionIds: string[];
}
