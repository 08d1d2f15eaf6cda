import { LoadBoundary } from '@filmhold/web-kit/load-boundary.tsx';
import { loadComponent, useLocation } from '@filmhold/web-kit/shared.ts';
import { type ComponentType, type ReactNode, useEffect } from 'react';
import { useRoutes } from 'react-router-dom';
import { LoadingPage, NotFoundPage, UnavailablePage } from './navigation/fallback-pages.tsx';
import { shellPaths, type Site } from './site.ts';

const documentPath = location.pathname;

export function SiteRoutes({ site: { remotes, incomplete } }: { site: Site }): ReactNode {
  const { pathname } = useLocation();

  const page = (path: string, load: () => Promise<ComponentType>): { path: string; element: ReactNode } => ({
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
  const unknownPage = incomplete ? <UnavailablePage /> : <NotFoundPage />;

  return useRoutes([
    page(shellPaths.about, async () => (await import('./about/about-page.tsx')).default),
    page(shellPaths.contact, async () => (await import('./contact/contact-page.tsx')).default),
    page(shellPaths.privacy, async () => (await import('./privacy/privacy-page.tsx')).default),
    page(shellPaths.terms, async () => (await import('./terms/terms-page.tsx')).default),
    ...remotes.flatMap(({ name, routes }) =>
      routes.map(({ path, module }) => page(path, () => loadComponent(`${name}/${module}`))),
    ),
    { path: '*', element: pathname === documentPath ? unknownPage : <AskServer /> },
  ]);
}

/** This tab's routes are as old as its document. A remote may have come up, or shipped the page, since. */
function AskServer(): ReactNode {
  useEffect(() => location.reload(), []);
  return <LoadingPage />;
}
