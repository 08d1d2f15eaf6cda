import { buttonClass } from '@filmhold/ui/button.tsx';
import { classNames } from '@filmhold/ui/class-names.ts';
import { Icon } from '@filmhold/ui/icon.tsx';
import { Menu } from '@filmhold/ui/menu.tsx';
import { Container } from '@filmhold/ui/page.tsx';
import { Wordmark } from '@filmhold/ui/wordmark.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { LoginLink, SignUpLink } from '@filmhold/web-kit/login-link.tsx';
import type { MenuEntry } from '@filmhold/web-kit/remote-manifest.ts';
import { Link, NavLink } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { ProfileLink, ProfileMenu, UncheckedMenu } from './profile-menu.tsx';
import styles from './top-bar.module.css';

const callToAction = classNames(buttonClass({ variant: 'secondary' }), styles.wideOnly);

export function TopBar({ menu }: { menu: MenuEntry[] }): ReactNode {
  const { status, user } = useCurrentUser();
  const sees = { anyone: true, user: Boolean(user), admin: user?.admin };
  const entriesIn = (...places: MenuEntry['place'][]): MenuEntry[] =>
    menu.filter((entry) => sees[entry.for ?? 'user'] && places.includes(entry.place ?? 'menu'));
  return (
    <header className={styles.bar}>
      <Container className={styles.row}>
        <Link to="/" className={styles.home}>
          <Wordmark />
        </Link>
        <nav aria-label="Hovedmenu" className={styles.nav}>
          {entriesIn('bar').map(({ label, path }) => (
            <NavLink key={path} to={path} end className={classNames(styles.link, styles.roomyOnly)}>
              {label}
            </NavLink>
          ))}
          {/* A new element takes the place of the first one, which would otherwise count as a layout shift as it widens. */}
          <div key={String(status === 'loading')} className={styles.account}>
            {status === 'loading' && <ProfileLink />}
            {user && (
              <>
                {entriesIn('action').map(({ label, path }) => (
                  <Link key={path} to={path} className={callToAction}>
                    {label}
                  </Link>
                ))}
                <ProfileMenu user={user} entries={entriesIn('menu', 'action', 'bar')} />
              </>
            )}
            {status === 'visitor' && <VisitorLinks barEntries={entriesIn('bar')} />}
            {status === 'unknown' && <UncheckedMenu entries={entriesIn('bar')} />}
          </div>
        </nav>
      </Container>
    </header>
  );
}

function VisitorLinks({ barEntries }: { barEntries: MenuEntry[] }): ReactNode {
  const label = (
    <>
      <Icon name="menu" />
      <span className="visually-hidden">Menu</span>
    </>
  );
  return (
    <>
      <LoginLink className={classNames(styles.link, styles.wideOnly)}>Login</LoginLink>
      <SignUpLink className={callToAction}>Opret profil</SignUpLink>
      <Menu label={label} className={styles.phoneOnly}>
        {barEntries.map((entry) => (
          <Link key={entry.path} to={entry.path} className={styles.crampedOnly}>
            {entry.label}
          </Link>
        ))}
        <LoginLink>Login</LoginLink>
        <SignUpLink>Opret profil</SignUpLink>
      </Menu>
    </>
  );
}
