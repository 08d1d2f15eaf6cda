import { email } from '@filmhold/contracts/common/fields';
import { newId } from '@filmhold/service-kit/database/connect';
import { CommandError } from '@filmhold/service-kit/service/run-command';
import type { Deps } from '../deps.ts';
import type { MailContent } from '../model/mail-content.ts';
import { compose } from './compose.ts';

const TEST_MAIL: MailContent = {
  subject: 'Testmail fra Filmhold',
  heading: 'Lyd kører, kamera kører',
  body: ['Når du kan læse dette, kan Filmhold sende mail.'],
  button: { label: 'Gå til Filmhold', path: '/' },
};

/** Bypasses the queue, so that the operator sees the SMTP server's own answer. */
export async function sendTestMail(deps: Deps, [address]: string[]): Promise<string> {
  const { data: to } = email().safeParse(address);
  if (!to) throw new CommandError(`"${address}" is not an email address.`);
  await deps
    .smtp(await compose(deps, { _id: newId(), queuedAt: deps.now(), letter: TEST_MAIL }, { to }))
    .catch((error: Error) => {
      throw new CommandError(`The mail was not sent: ${error.message}`);
    });
  return `The SMTP server took a mail to ${to}.`;
}
