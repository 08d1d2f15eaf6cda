import type { CurrentUser } from '@filmhold/contracts/calls/accounts';
import { pages } from '@filmhold/contracts/pages';
import { CountBadge } from '@filmhold/ui/badge.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { useLogOut } from '@filmhold/web-kit/current-user.ts';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { Menu } from './menu.tsx';
import styles from './top-bar.module.css';

export function ProfileMenu({ user }: { user: CurrentUser }): ReactNode {
  const logOut = useLogOut();
  const { unreadMessages, productionNotifications } = user;
  const label = (
    <>
      <span className={styles.avatar}>
        <Icon name="user" />
        {unreadMessages + productionNotifications > 0 && <span className={styles.dot} data-testid="news-dot" />}
      </span>
      <span className={styles.menuName}>Din profil</span>
      {unreadMessages + productionNotifications > 0 && <span className="visually-hidden"> (der er nyt)</span>}
      <span className={styles.wideOnly}>
        <Icon name="chevron-down" />
      </span>
    </>
  );

  return (
    <Menu label={label}>
      <p className={styles.who}>
        {user.fname} {user.lname}
      </p>
      <Link to="/profil/beskeder">
        Beskeder <CountBadge count={unreadMessages} label={unreadMessages === 1 ? 'ulæst' : 'ulæste'} />
      </Link>
      <Link to="/profil/produktioner">
        Dine produktioner{' '}
        <CountBadge
          count={productionNotifications}
          label={productionNotifications === 1 ? 'ny ansøgning' : 'nye ansøgninger'}
        />
      </Link>
      <Link to="/produktioner/opret" className={styles.phoneOnly}>
        Opret produktion
      </Link>
      <Link to={pages.ownApplications}>Mine ansøgninger</Link>
      <Link to={pages.alerts}>Jobagenter</Link>
      <Link to={pages.mailChoices}>Mailvalg</Link>
      <Link to="/profil/rediger">Rediger profil</Link>
      {user.admin && <Link to="/produktioner/admin-opret">Opret eksternt opslag</Link>}
      {user.admin && <Link to={pages.adminReports}>Administration</Link>}
      <button type="button" onClick={() => void logOut().catch((error) => console.error('Logout failed', error))}>
        Log ud
      </button>
    </Menu>
  );
}
