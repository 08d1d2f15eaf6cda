import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder, By, until, type WebDriver } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { expect } from '../support/test.ts';

const WAIT_MS = 20_000;

/** WebKitGTK under a display of its own, since Playwright cannot drive the system's WebKit. */
export async function openWebKit(origin: string) {
  const url = `http://127.0.0.1:${await findFreePort()}`;
  // Its sandbox needs user namespaces, which a container does not give. It opens only the test's own site.
  const env = { ...process.env, WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1' };
  const args = ['--auto-servernum', 'WebKitWebDriver', `--port=${new URL(url).port}`];
  const server = spawn('xvfb-run', args, { env, detached: true, stdio: 'ignore' });
  await once(server, 'spawn');
  const end = () => void process.kill(-server.pid!, 'SIGTERM');
  try {
    await expect(() => fetch(`${url}/status`), 'WebKitWebDriver answers').toPass({ timeout: WAIT_MS });
    const driver = await new Builder().usingServer(url).withCapabilities({ browserName: 'MiniBrowser' }).build();
    await driver.manage().setTimeouts({ pageLoad: WAIT_MS, script: WAIT_MS });
    return { ...actionsOn(driver, origin), [Symbol.dispose]: end };
  } catch (error) {
    end();
    throw error;
  }
}

/**
 * Scrolls to the element, and tells whether it then stood still. WebDriver aims before it presses, and misses a target
 * that moves in between, as it does when WebKit reveals a focused field a frame late.
 */
async function staysInView(element: Element): Promise<boolean> {
  // The shell holds a hash's section in place until the visitor scrolls by hand.
  dispatchEvent(new WheelEvent('wheel'));
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  const { top } = element.getBoundingClientRect();
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  return element.getBoundingClientRect().top === top;
}

function actionsOn(driver: WebDriver, origin: string) {
  async function find(xpath: string) {
    const element = await driver.wait(until.elementLocated(By.xpath(xpath)), WAIT_MS);
    await driver.wait(() => driver.executeScript(staysInView, element), WAIT_MS);
    return element;
  }
  const field = (label: string) => find(`//*[@id=//label[normalize-space()="${label}"]/@for]`);
  const day = (wanted: string) => find(`//*[@data-day="${wanted}"]/button`);
  return {
    driver,
    field,
    day,
    open: (path: string) => driver.get(new URL(path, origin).href),
    sees: (text: string) => find(`//main[contains(normalize-space(), "${text}")]`),
    press: async (name: string) => {
      const named = `[self::button or self::a or self::summary][normalize-space()="${name}" or @aria-label="${name}"]`;
      await (await find(`(//main//*${named})[last()]`)).click();
    },
    fill: async (values: Record<string, string>) => {
      for (const [label, text] of Object.entries(values)) await (await field(label)).sendKeys(text);
    },
    choose: async (label: string, option: string) => {
      await (await field(label)).findElement(By.xpath(`.//option[.="${option}"]`)).click();
    },
  };
}
