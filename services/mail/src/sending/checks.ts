import { attempt, type Finding, warning } from '@filmhold/service-kit/doctor/finding';
import type { Deps } from '../deps.ts';
import { verifySmtp } from '../smtp.ts';

async function checkSmtp({ settings }: Deps): Promise<Finding | void> {
  await verifySmtp(settings);
  const isBundled = new URL(settings.SMTP_URL).hostname === 'filmhold-smtp';
  return isBundled
    ? warning('Mail goes no further than the bundled Mailpit', 'Set servers.smtp.existingSecret.')
    : undefined;
}

export const mailChecks = (deps: Deps): Promise<Finding>[] => [
  attempt('The SMTP server', 'Check its address, login and egress. No one can sign up until mail arrives.', () =>
    checkSmtp(deps),
  ),
];
