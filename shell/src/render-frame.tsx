import { renderAt } from '@filmhold/web-kit/html/render-at.tsx';
import { Layout } from './layout/layout.tsx';
import type { Site } from './site.ts';

/** Puts the top bar and the footer around a remote's HTML. */
export function renderFrame(site: Site, url: string, page: string): string {
  return renderAt(url, <Layout site={site}>{null}</Layout>).replace('</main>', () => `${page}</main>`);
}
