import { loadComponent } from '@filmhold/web-kit/shared.ts';
import type { ComponentType, ReactNode } from 'react';
import { redirectDocument, type RouteObject, useLoaderData } from 'react-router-dom';
import { Layout } from './layout/layout.tsx';
import { LoadingPage, NotFoundPage, UnavailablePage } from './navigation/fallback-pages.tsx';
import { shellPaths, type Site } from './site.ts';

export function siteRoutes({ remotes, incomplete, socialUrl }: Site): RouteObject[] {
  const pages = [
    page(shellPaths.about, async () => (await import('./about/about-page.tsx')).default),
    page(shellPaths.contact, async () => (await import('./contact/contact-page.tsx')).default),
    ...remotes.flatMap(({ name, routes }) =>
      routes.map(({ path, module }) => page(path, () => loadComponent(`${name}/${module}`))),
    ),
    {
      path: '*',
      loader: askServerAboutPath,
      Component: incomplete ? UnavailablePage : NotFoundPage,
      HydrateFallback: LoadingPage,
    },
  ];
  return [{ element: <Layout socialUrl={socialUrl} />, ErrorBoundary: UnavailablePage, children: pages }];
}

/** A loader, unlike the router's `lazy`, runs again on the next visit if it failed. */
function page(path: string, load: () => Promise<ComponentType>): RouteObject {
  return {
    path,
    loader: async () => ({ Page: await load() }),
    shouldRevalidate: () => false,
    Component: LoadedPage,
    HydrateFallback: LoadingPage,
    ErrorBoundary: UnavailablePage,
  };
}

function LoadedPage(): ReactNode {
  const { Page } = useLoaderData<{ Page: ComponentType }>();
  return <Page />;
}

/** This tab's routes are as old as its document. A remote may have come up, or shipped the page, since. */
function askServerAboutPath({ request }: { request: Request }): Response | null {
  return new URL(request.url).pathname === location.pathname ? null : redirectDocument(request.url);
}
