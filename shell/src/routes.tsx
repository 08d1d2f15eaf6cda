import { useBrowserValue } from '@filmhold/ui/use-browser-value.ts';
import { loadAhead, LoadBoundary } from '@filmhold/web-kit/load-boundary.tsx';
import { loadComponent, useLocation } from '@filmhold/web-kit/shared.ts';
import { type ComponentType, type ReactNode, useEffect } from 'react';
import { matchRoutes, useRoutes } from 'react-router-dom';
import { LoadingPage, NotFoundPage, UnavailablePage } from './navigation/fallback-pages.tsx';
import { shellPaths, type Site } from './site.ts';

const documentPath = location.pathname;

interface PageSource {
  path: string;
  load: () => Promise<ComponentType>;
}

function pagesOf({ remotes }: Site): PageSource[] {
  return [
    { path: shellPaths.about, load: async () => (await import('./about/about-page.tsx')).default },
    { path: shellPaths.contact, load: async () => (await import('./contact/contact-page.tsx')).default },
    { path: shellPaths.privacy, load: async () => (await import('./privacy/privacy-page.tsx')).default },
    { path: shellPaths.terms, load: async () => (await import('./terms/terms-page.tsx')).default },
    ...remotes.flatMap(({ name, routes }) =>
      routes.map(({ path, module }) => ({ path, load: () => loadComponent<object>(`${name}/${module}`) })),
    ),
  ];
}

/** React can take the server's HTML over only when it has the page's code. */
export async function loadDocumentPage(site: Site): Promise<void> {
  const page = matchRoutes(pagesOf(site), documentPath)?.[0]?.route;
  if (page) await loadAhead(page.path, page.load);
}

export function SiteRoutes({ site }: { site: Site }): ReactNode {
  const location = useLocation();
  const { pathname } = location;
  // The server saw neither the hash nor the history's state, and the first render must match its HTML.
  const hash = useBrowserValue(() => location.hash, '');
  const state: unknown = useBrowserValue(() => location.state, null);

  const routeOf = ({ path, load }: PageSource): { path: string; element: ReactNode } => ({
    path,
    element: (
      <LoadBoundary
        key={pathname}
        name={path}
        load={load}
        props={{}}
        loading={<LoadingPage />}
        fallback={<UnavailablePage />}
      />
    ),
  });
  const unknownPage = site.incomplete ? <UnavailablePage /> : <NotFoundPage />;

  return useRoutes(
    [...pagesOf(site).map(routeOf), { path: '*', element: pathname === documentPath ? unknownPage : <AskServer /> }],
    { ...location, hash, state },
  );
}

/** This tab's routes are as old as its document. A remote may have come up, or shipped the page, since. */
function AskServer(): ReactNode {
  useEffect(() => location.reload(), []);
  return <LoadingPage />;
}
