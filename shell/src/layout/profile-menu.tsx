import type { CurrentUser } from '@filmhold/contracts/gateway/calls';
import { CountBadge } from '@filmhold/ui/badge.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { Menu } from '@filmhold/ui/menu.tsx';
import { useLogOut } from '@filmhold/web-kit/current-user.ts';
import type { MenuEntry } from '@filmhold/web-kit/remote-manifest.ts';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import styles from './top-bar.module.css';
import { useBadgeCounts } from './use-badge-counts.ts';

function EntryLink({ entry, count }: { entry: MenuEntry; count: number }): ReactNode {
  const { label, path, place, badge } = entry;
  return (
    <Link to={path} className={{ action: styles.phoneOnly, bar: styles.crampedOnly, menu: undefined }[place ?? 'menu']}>
      {badge ? `${label} ` : label}
      {badge && <CountBadge count={count} label={count === 1 ? badge.one : badge.many} />}
    </Link>
  );
}

function AvatarAndName({ hasNews }: { hasNews?: boolean }): ReactNode {
  return (
    <>
      <span className={styles.avatar}>
        <Icon name="user" />
        {hasNews && <span className={styles.dot} data-testid="news-dot" />}
      </span>
      <span className={styles.menuName}>Din profil</span>
    </>
  );
}

/** Until it is known who is there, this is true for anyone: the page that it leads to sends a visitor on to the login. */
export function ProfileLink(): ReactNode {
  return (
    <Link to="/profil/rediger" className={styles.link}>
      <AvatarAndName />
    </Link>
  );
}

function ProfileLabel({ hasNews }: { hasNews?: boolean }): ReactNode {
  return (
    <>
      <AvatarAndName hasNews={hasNews} />
      {hasNews && <span className="visually-hidden"> (der er nyt)</span>}
      <span className={styles.wideOnly}>
        <Icon name="chevron-down" />
      </span>
    </>
  );
}

function LogOutButton(): ReactNode {
  const logOut = useLogOut();
  return (
    <button
      type="button"
      className={styles.logOut}
      onClick={() => void logOut().catch((error) => console.error('Logout failed', error))}
    >
      Log ud
    </button>
  );
}

/** The browser may have a session that cannot be checked. "Login" would tell its user that there is none to end. */
export function UncheckedMenu({ entries }: { entries: MenuEntry[] }): ReactNode {
  return (
    <Menu label={<ProfileLabel />}>
      <p className={styles.unchecked}>Ingen forbindelse</p>
      {entries.map((entry) => (
        <EntryLink key={entry.path} entry={entry} count={0} />
      ))}
      <LogOutButton />
    </Menu>
  );
}

const fieldsOf = ({ badge }: MenuEntry): string[] => [badge?.field, badge?.plus].filter((field) => field !== undefined);

export function ProfileMenu({ user, entries }: { user: CurrentUser; entries: MenuEntry[] }): ReactNode {
  const counts = useBadgeCounts(user, entries.flatMap(fieldsOf));
  const countFor = (entry: MenuEntry): number => fieldsOf(entry).reduce((sum, field) => sum + (counts[field] ?? 0), 0);
  return (
    <Menu label={<ProfileLabel hasNews={Object.keys(counts).length > 0} />}>
      <p className={styles.who}>
        {user.fname} {user.lname}
      </p>
      {entries.map((entry) => (
        <EntryLink key={entry.path} entry={entry} count={countFor(entry)} />
      ))}
      <LogOutButton />
    </Menu>
  );
}
