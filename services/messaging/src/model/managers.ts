import type { Person } from './person.ts';

/** Who manages a production, as of the highest revision that has been seen. */
export interface StoredManagers {
  /** The production's id. */
  _id: string;
  managerIds: string[];
  revision: number;
  /**
   * Raised on every read. The write makes two transactions conflict, so a conversation cannot start with managers who
   * are being changed at that moment.
   */
  uses: number;
}

export interface ManagersUpdate {
  productionId: string;
  /** The owner first. */
  managers: Person[];
  revision: number;
}
