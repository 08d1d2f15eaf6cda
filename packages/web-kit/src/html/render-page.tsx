import type { ComponentType } from 'react';
import { Route, Routes } from 'react-router-dom';
import type { PageRequest } from '../page-html.ts';
import { PreloadedReplies, repliesByUrl } from '../preloaded-data.ts';
import { renderAt } from './render-at.tsx';

export function renderPage(Page: ComponentType, { route, url, firstData }: PageRequest): string {
  return renderAt(
    url,
    <PreloadedReplies value={repliesByUrl(firstData)}>
      <Routes>
        <Route path={route} element={<Page />} />
      </Routes>
    </PreloadedReplies>,
  );
}
