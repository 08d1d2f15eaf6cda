import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';

/** Renders as the browser first does: no query has an answer yet, so nobody is known to be logged in or out. */
export function renderAt(url: string, content: ReactNode): string {
  const html = renderToString(
    <QueryClientProvider client={new QueryClient()}>
      <StaticRouter location={url}>
        <main>{content}</main>
      </StaticRouter>
    </QueryClientProvider>,
  );
  // React writes preloads for the pictures first. They belong in a head, so the wrapper marks where the content begins.
  return html.slice(html.indexOf('<main>') + '<main>'.length, -'</main>'.length);
}
