import { type MouseEvent, type ReactNode, useRef } from 'react';
import { useLiveUpdates } from '../live/use-live-updates.ts';
import { useFocusOnNavigation } from '../navigation/use-focus-on-navigation.ts';
import { useScrollOnNavigation } from '../navigation/use-scroll-on-navigation.ts';
import type { Site } from '../site.ts';
import { Footer } from './footer.tsx';
import styles from './layout.module.css';
import { TopBar } from './top-bar.tsx';
import { WaitingBanner } from './waiting-banner.tsx';

export function Layout({ site, children }: { site: Site; children: ReactNode }): ReactNode {
  const main = useRef<HTMLElement>(null);
  useFocusOnNavigation(main);
  useScrollOnNavigation(main);
  useLiveUpdates(site.navigation.live);

  function skipToContent(event: MouseEvent): void {
    event.preventDefault();
    main.current?.focus();
  }

  return (
    <>
      <a href="#indhold" className={styles.skip} onClick={skipToContent}>
        Gå til indhold
      </a>
      <TopBar menu={site.navigation.menu} />
      <WaitingBanner />
      <main id="indhold" ref={main} tabIndex={-1} className={styles.main}>
        {children}
      </main>
      <Footer socialUrl={site.socialUrl} />
    </>
  );
}
