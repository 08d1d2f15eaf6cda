// A new browser context starts a process that must fetch and compile the site's code again, which costs more than most
// tests do. So a worker cleans a page after a test, and hands it to the next one.
import type { Browser, Page } from '@playwright/test';

/** This document has no script, and leaving it for the site keeps the browser's process. `about:blank` would not. */
export const PARKING_PATH = '/robots.txt';

/** These methods change a context for good, so a page is not used again after one of them has been called. */
const LASTING = {
  page: ['addInitScript', 'exposeFunction', 'close'],
  context: ['addInitScript', 'exposeFunction', 'grantPermissions', 'setOffline', 'newCDPSession', 'newPage'],
  clock: ['install', 'fastForward', 'pauseAt', 'resume', 'runFor', 'setFixedTime', 'setSystemTime'],
};

const EVENTS = ['console', 'dialog', 'request', 'requestfailed', 'requestfinished', 'response', 'weberror'];

export interface WarmPage {
  page: Page;
  /** Cleans the page for another test if that can be done, and else closes it. */
  release: () => Promise<void>;
}

const idle: (WarmPage & { kind: string })[] = [];

function reportCspViolations() {
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
    console.error(`CSP violation: ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`),
  );
}

function beforeCalls(target: object, methods: string[], note: () => void) {
  for (const method of methods) {
    const original = Reflect.get(target, method);
    Reflect.set(target, method, (...args: unknown[]) => (note(), original.apply(target, args)));
  }
}

/**
 * A public page shows before React has taken it over, and a test that went on at once would race the handover. So an
 * ordinary `goto` or `reload` waits for it, and one that is given `waitUntil` does not.
 */
function waitForHandovers(page: Page) {
  // React marks each element that it has adopted with properties of its own.
  const isTakenOver = () => Object.keys(document.querySelector('#root > footer') ?? { none: 0 }).length > 0;
  for (const method of ['goto', 'reload'] as const) {
    const original = page[method].bind(page) as (...args: unknown[]) => Promise<unknown>;
    Reflect.set(page, method, async (...args: unknown[]) => {
      const response = await original(...args);
      if (!args.some((each) => Object.hasOwn(Object(each), 'waitUntil'))) await page.waitForFunction(isTakenOver);
      return response;
    });
  }
}

/** Gives a page in a context of its own. Tests with the same `kind` have the same context options. */
export async function takePage(browser: Browser, kind: string, hasScripts: boolean): Promise<WarmPage> {
  const at = idle.findIndex((each) => each.kind === kind);
  if (at >= 0) return idle.splice(at, 1)[0]!;

  const context = await browser.newContext();
  await context.addInitScript(reportCspViolations);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  if (hasScripts) waitForHandovers(page);
  let isSpent = false;
  const spend = () => (isSpent = true);
  beforeCalls(page, LASTING.page, spend);
  beforeCalls(context, LASTING.context, spend);
  beforeCalls(context.clock, LASTING.clock, spend);

  async function clean() {
    for (const event of EVENTS) for (const each of [page, context]) each.removeAllListeners(event);
    await Promise.all([page, context].map((each) => each.unrouteAll({ behavior: 'ignoreErrors' })));
    await page.goto(PARKING_PATH, { timeout: 5000 });
    await Promise.all([
      session.send('Storage.clearDataForOrigin', {
        origin: new URL(page.url()).origin,
        storageTypes: 'cookies,local_storage,indexeddb',
      }),
      session.send('Page.resetNavigationHistory'),
      page.evaluate(() => sessionStorage.clear()),
      page.emulateMedia({ media: null, colorScheme: 'light' }),
      page.mouse.move(-1, -1),
    ]);
  }

  async function release() {
    if (isSpent || context.pages().length > 1) return context.close();
    await clean().then(
      () => idle.push({ page, release, kind }),
      () => context.close(),
    );
  }
  return { page, release };
}
