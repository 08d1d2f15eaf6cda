import { Problem } from '../../../bootstrap/problem.js';
import { step } from '../../../bootstrap/progress.js';
import { findProgram, isExecutable, runOrExplain } from '../../../bootstrap/run.js';
import { installedTool } from '../../installed-tool.ts';
import { aptInstall, canUseApt } from './apt.ts';

// The headless shell opens a page for a fraction of the work, so it comes first.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const HOW_TO_INSTALL =
  'The browser tests need Chromium. Install it (`sudo apt-get install chromium-headless-shell`, or `npx playwright install chromium`),\n' +
  'or set CHROMIUM_PATH to its program.';

async function findInstalled(): Promise<string | undefined> {
  return findProgram(NAMES) ?? [(await import('@playwright/test')).chromium.executablePath()].find(isExecutable);
}

const installWithApt = (): Promise<void> => aptInstall('chromium-headless-shell', 'fonts-liberation');

const installWithPlaywright = (): Promise<void> => runOrExplain(installedTool('playwright'), ['install', 'chromium']);

export async function findOrInstallChromium(): Promise<string> {
  const given = process.env.CHROMIUM_PATH;
  if (given && !isExecutable(given)) throw new Problem(`CHROMIUM_PATH is ${given}, which is not a program.`);
  let found = given || (await findInstalled());

  // The system's package comes first where it can be had, because it brings the libraries that Chromium needs.
  for (const install of canUseApt() ? [installWithApt, installWithPlaywright] : [installWithPlaywright]) {
    if (found) break;
    await step('Installing Chromium', install).catch((error: Error) => console.error(error.message));
    found = await findInstalled();
  }
  if (!found) throw new Problem(HOW_TO_INSTALL);
  return found;
}
