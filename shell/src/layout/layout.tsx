import { type MouseEvent, type ReactNode, useRef } from 'react';
import { type Location, Outlet, ScrollRestoration, useNavigation } from 'react-router-dom';
import { useFocusOnNavigation } from '../navigation/use-focus-on-navigation.ts';
import { useHashScroll } from '../navigation/use-hash-scroll.ts';
import { Footer } from './footer.tsx';
import styles from './layout.module.css';
import { TopBar } from './top-bar.tsx';

// The router calls the first entry of every document "default", which would give them all one scroll position.
const scrollKey = ({ key, pathname, search, hash }: Location): string =>
  key === 'default' ? pathname + search + hash : key;

export function Layout({ socialUrl }: { socialUrl: string }): ReactNode {
  const main = useRef<HTMLElement>(null);
  const loading = useNavigation().state === 'loading';
  useFocusOnNavigation(main);
  useHashScroll(main);

  function skipToContent(event: MouseEvent): void {
    event.preventDefault();
    main.current?.focus();
  }

  return (
    <>
      <a href="#indhold" className={styles.skip} onClick={skipToContent}>
        Gå til indhold
      </a>
      {loading && <div className={styles.progress} />}
      <TopBar />
      <main id="indhold" ref={main} tabIndex={-1} aria-busy={loading} className={styles.main}>
        <Outlet />
      </main>
      <Footer socialUrl={socialUrl} />
      <ScrollRestoration getKey={scrollKey} />
    </>
  );
}
