import '@filmhold/ui/tokens.css';
import '@filmhold/ui/base.css';
import { registerRemotes } from '@module-federation/runtime';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { createQueryClient } from './query-client.ts';
import { siteRoutes } from './routes.tsx';
import { type Site, SITE_BLOCK_ID } from './site.ts';

// Every copy of zod on the page reads this. Without it zod tries `new Function`, which the CSP reports.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

const site = JSON.parse(document.getElementById(SITE_BLOCK_ID)?.textContent ?? '') as Site;
registerRemotes(site.remotes.map(({ name, entry }) => ({ name, entry, type: 'module' })));

createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={createQueryClient()}>
    {/* Without transitions, a page is gone when `navigate` resolves. Logging out relies on that. */}
    <RouterProvider router={createBrowserRouter(siteRoutes(site))} useTransitions={false} />
  </QueryClientProvider>,
);
