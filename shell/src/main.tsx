import '@filmhold/ui/tokens.css';
import '@filmhold/ui/base.css';
import { registerRemotes } from '@module-federation/runtime';
import { QueryClientProvider } from '@tanstack/react-query';
import { startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { Layout } from './layout/layout.tsx';
import { prefetchOnIntent } from './navigation/prefetch-on-intent.ts';
import { createQueryClient } from './query-client.ts';
import { readSite } from './read-site.ts';
import { loadDocumentPage, SiteRoutes } from './routes.tsx';
import { surviveTranslation } from './survive-translation.ts';
import { takeOver } from './take-over.tsx';

// Every copy of zod on the page reads this. Without it zod tries `new Function`, which the CSP reports.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

const site = readSite();
registerRemotes(site.remotes.map(({ name, entry }) => ({ name, entry, type: 'module' })));
prefetchOnIntent();
surviveTranslation(document.body);

const app = (
  <QueryClientProvider client={createQueryClient()}>
    {/* Without transitions, a page is gone as soon as it is left. Logging out relies on that. */}
    <BrowserRouter useTransitions={false}>
      <Layout site={site}>
        <SiteRoutes site={site} />
      </Layout>
    </BrowserRouter>
  </QueryClientProvider>
);
const root = document.getElementById('root') as HTMLElement;
const draw = (): void => startTransition(() => createRoot(root).render(app));
if (root.hasChildNodes()) loadDocumentPage(site).then(() => takeOver(root, app), draw);
else draw();
