import type { CallName } from '@filmhold/contracts/calls';
import type { Scene } from '../scene.ts';
import type { Input } from '../send.ts';

/** For a visitor, a stranger, the applicant, a colleague, the owner and an admin. */
export type Statuses = [number, number, number, number, number, number];

export interface Row {
  statuses: Statuses;
  /** Right for whoever may make the call. */
  input?: (scene: Scene) => Input | Promise<Input>;
  /** A success changes the scene, so that the next call needs a new one. */
  spends?: 'scene' | 'session' | 'all sessions';
  /** Browsers and proxies may keep the reply. */
  cacheable?: true;
}

export type Rows = Partial<Record<CallName, Row>>;

export const ANYONE: Statuses = [200, 200, 200, 200, 200, 200];
export const USERS: Statuses = [401, 200, 200, 200, 200, 200];
export const ADMINS: Statuses = [401, 403, 403, 403, 403, 200];
export const MANAGERS: Statuses = [401, 403, 403, 200, 200, 403];
export const OWNER: Statuses = [401, 403, 403, 403, 200, 403];

// Others do not learn that an application, a conversation or a CV exists.
export const MANAGERS_IN_SECRET: Statuses = [401, 404, 404, 200, 200, 404];
export const PARTIES_IN_SECRET: Statuses = [401, 404, 200, 200, 200, 404];
export const APPLICANT_IN_SECRET: Statuses = [401, 404, 200, 404, 404, 404];

export const noOne = (status: number): Statuses => [status, status, status, status, status, status];
