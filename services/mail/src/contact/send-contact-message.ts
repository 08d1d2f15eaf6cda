import type { Limit } from '@filmhold/service-kit/http/limits';
import type { Incoming, Result } from '@filmhold/service-kit/route';
import { HOUR } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { queueMail } from '../store/queue-mail.ts';

const CONTACT_MESSAGES: Limit = {
  name: 'contact-messages',
  max: 10,
  windowMs: HOUR,
  message: 'Der er sendt mange beskeder fra dit netværk.',
};

export async function sendContactMessage(
  deps: Deps,
  { body: { name, email, subject, message }, clientAddress, limit, commit }: Incoming<'POST /api/contact'>,
): Promise<Result<'POST /api/contact'>> {
  await limit(CONTACT_MESSAGES, clientAddress);
  return commit(async (transaction) => {
    await queueMail(deps, transaction, {
      kind: 'contact',
      to: deps.settings.CONTACT_EMAIL,
      replyTo: { name, address: email },
      letter: {
        subject: `Kontakt: ${subject || `Besked fra ${name}`}`,
        heading: subject || 'Ny besked',
        body: [`${name} (${email}) skriver:`, { quote: message }],
        footnote: 'Sendt fra kontaktformularen. Svar på denne mail for at skrive til afsenderen.',
      },
    });
    return { message: 'Tak for din besked. Vi svarer, så snart vi kan.' };
  });
}
