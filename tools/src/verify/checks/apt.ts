import { findProgram, runOrExplain } from '../../../bootstrap/run.js';

export const canUseApt = (): boolean => process.getuid?.() === 0 && findProgram(['apt-get']) !== undefined;

export async function aptInstall(...packages: string[]): Promise<void> {
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  await runOrExplain('apt-get', ['update'], { env });
  await runOrExplain('apt-get', ['install', '--yes', '--no-install-recommends', ...packages], { env });
}
