import * as pages from '@filmhold/contracts/auth/pages';
import type { AdminAction } from '@filmhold/contracts/common/admin-log';
import { formatDateAndTime } from '@filmhold/ui/dates.ts';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import styles from './admin.module.css';

const TARGET_IS_GONE = /\.(removed|deleted)$/;

const userPath = (id: string): string => `${pages.adminUsers}?q=${id}`;

export interface Target {
  /** Stands before the id, where the name is erased or was never logged. */
  noun: string;
  pathOf: (id: string) => string;
}

export const account: Target = { noun: 'Bruger', pathOf: userPath };

export function LogEntry({ entry, target }: { entry: AdminAction; target: Target }): ReactNode {
  const { adminName, action, description, reason, targetId, targetName, previousName, ownerId, ownerName, at } = entry;
  const { noun, pathOf } = action.startsWith('profile') ? account : target;
  const name = targetName ?? `${noun} ${targetId}`;
  return (
    <li className={styles.facts}>
      <strong>{description}</strong>
      <p className="user-text">
        {TARGET_IS_GONE.test(action) ? name : <Link to={pathOf(targetId)}>{name}</Link>}
        {ownerId && (
          <>
            {action.startsWith('external') ? ' · overtaget af ' : ' · slået op af '}
            {ownerName ? <Link to={userPath(ownerId)}>{ownerName}</Link> : 'Ukendt bruger'}
          </>
        )}
      </p>
      {previousName && <p className="user-text">Hed før: {previousName}</p>}
      {reason && <p className="user-text">Begrundelse: {reason}</p>}
      <p className="small-print">
        {adminName} · <time dateTime={at}>{formatDateAndTime(at)}</time>
      </p>
    </li>
  );
}
