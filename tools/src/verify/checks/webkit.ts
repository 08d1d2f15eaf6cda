import { step } from '../../../bootstrap/progress.js';
import { findProgram } from '../../../bootstrap/run.js';
import { aptInstall, canUseApt } from './apt.ts';

const PACKAGES = ['webkit2gtk-driver', 'xvfb', 'xauth'];

/** Where WebKit cannot be installed, this says how to install it, and the one test that needs it fails. */
export async function installWebKit(): Promise<void> {
  if (['WebKitWebDriver', 'xvfb-run', 'xauth'].every((name) => findProgram([name]))) return;
  if (!canUseApt()) return console.error(`One test needs WebKit: \`sudo apt-get install ${PACKAGES.join(' ')}\`.`);
  await step('Installing WebKit', () => aptInstall(...PACKAGES)).catch((error: Error) => console.error(error.message));
}
