import { requestSlice } from '@filmhold/service-kit/http/slice-client';
import type { Log } from '@filmhold/service-kit/process/log';
import { PAGE_HTML_PATH, type PageRequest } from '@filmhold/web-kit/page-html.ts';
import { importRenderer } from '@filmhold/web-kit/server/front-end.ts';
import type { renderFrame } from '../src/render-frame.tsx';
import type { Site } from '../src/site.ts';

/** Gives a remote's page inside the shell's frame. It never rejects: without it, the browser draws the page. */
export type RenderBody = (remoteUrl: string, page: PageRequest, site: Site) => Promise<string | undefined>;

export async function createBodyRenderer(webFolder: string, timeoutMs: number, log: Log): Promise<RenderBody> {
  const frame = await importRenderer<typeof renderFrame>(webFolder);
  return async (remoteUrl, page, site) => {
    try {
      const { status, body } = await requestSlice(remoteUrl, { path: PAGE_HTML_PATH, body: page, timeoutMs });
      if (status !== 200) throw new Error(`The remote answered ${status}`);
      return frame(site, page.url, body.toString());
    } catch (error) {
      log.warn({ route: page.route, err: error }, 'could not render a page');
      return undefined;
    }
  };
}
