import assert from 'node:assert/strict';
import type { Browser } from '@playwright/test';

export interface Line {
  roundTripMs: number;
  kilobits: number;
}

export interface ColdLoad {
  /** When the posting's title and its text had both been painted. */
  paintedMs: number;
  /** When "Del opslag", which needs the scripts, was ready. */
  workingMs: number;
  layoutShift: number;
}

/** This runs in the page. Element Timing reports the paint of an element that is marked before it is drawn. */
function watchLoad(): void {
  const seen = { painted: {} as Record<string, number>, workingMs: 0, layoutShift: 0 };
  Object.assign(globalThis, { seen });
  new MutationObserver(() => {
    document.querySelector('main h1')?.setAttribute('elementtiming', 'title');
    document.querySelector('main section .user-text')?.setAttribute('elementtiming', 'text');
    const buttons = [...document.querySelectorAll('main button:enabled')];
    if (buttons.some(({ textContent }) => textContent === 'Del opslag')) seen.workingMs ||= performance.now();
  }).observe(document, { childList: true, subtree: true, attributeFilter: ['disabled'] });
  type Entry = PerformanceEntry & { identifier?: string; value?: number };
  new PerformanceObserver((list) => {
    for (const { identifier, startTime, value = 0 } of list.getEntries() as Entry[]) {
      if (identifier) seen.painted[identifier] ??= startTime;
      seen.layoutShift += value;
    }
  }).observe({ entryTypes: ['element', 'layout-shift'] });
}

/** Opens a posting on a phone with an empty cache, over a line that Chromium slows down. */
export async function coldLoad(browser: Browser, url: string, line: Line, blockScripts = false): Promise<ColdLoad> {
  await using page = await browser.newPage({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 });
  const network = await page.context().newCDPSession(page);
  const bytesPerSecond = (line.kilobits * 1000) / 8;
  await network.send('Network.enable');
  await network.send('Network.setBlockedURLs', { urls: blockScripts ? ['*.js'] : [] });
  await network.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: line.roundTripMs,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
  await page.addInitScript(watchLoad);
  await page.goto(url, { waitUntil: 'networkidle' });
  const { painted, workingMs, layoutShift } = await page.evaluate(() => Reflect.get(globalThis, 'seen'));
  assert.deepEqual(Object.keys(painted).toSorted(), ['text', 'title'], `${url} did not paint its posting`);
  assert.equal(workingMs === 0, blockScripts, `The buttons of ${url} must work with its scripts, and only then`);
  return { paintedMs: Math.max(painted.title, painted.text), workingMs, layoutShift };
}
