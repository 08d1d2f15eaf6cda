import { SECOND } from '@filmhold/service-kit/time';
import { asksWhoWithoutSideFeature } from './audit/deadlines.ts';
import { publishedEvents } from './audit/waiting-work.ts';
import { allMail } from './run/inbox.ts';
import { PRIMARY } from './run/plan.ts';
import type { Attempt, Run } from './run/run.ts';
import { kinds } from './traffic/writes.ts';

const slowest = (attempts: Attempt[]): string =>
  `${(attempts.reduce((most, { ms }) => Math.max(most, ms), 0) / SECOND).toFixed(2)} s`;

function median(attempts: Attempt[]): string {
  const times = attempts.map(({ ms }) => ms).toSorted((a, b) => a - b);
  return `${Math.round(times[times.length >> 1] ?? Number.NaN)} ms`;
}

export async function figuresOf({ stack, faults, writes, attempts, world }: Run): Promise<string> {
  const mails = await allMail(stack);
  const { size: distinct } = new Set(mails.map(({ MessageID }) => MessageID));
  const refused = attempts.filter(({ status }) => status === 503);
  const killed = faults.filter(({ signal }) => signal === 'SIGKILL').length;
  const writesWithout = (parts: RegExp): Attempt[] =>
    attempts.filter(({ kind, during }) => kinds.some((one) => one === kind) && parts.test(String(during?.targets)));
  const written = (wanted: string): number => writes.filter(({ kind }) => kind === wanted).length;
  const figures = {
    'Faults (killed + frozen)': `${faults.length} (${killed} + ${faults.length - killed})`,
    '… of which the primary, which another member replaced': faults.filter(({ targets }) => targets.includes(PRIMARY))
      .length,
    'Writes audited': writes.length,
    '… account deletions, invitations, offers': ['account deletion', 'invitation', 'offer'].map(written).join(', '),
    '… that had to be retried': writes.filter((write) => write.attempts > 1).length,
    Events: (await publishedEvents(stack)).length,
    'Mails (repeats)': `${distinct} (${mails.length - distinct})`,
    Files: world.uploads.length,
    '503s': refused.length,
    'Slowest 503': slowest(refused),
    'Slowest /api/currentuser without messaging, upload or mail': slowest(attempts.filter(asksWhoWithoutSideFeature)),
    'Median write without RabbitMQ or SMTP': median(writesWithout(/^(rabbitmq|mailpit)$/)),
    '… and without a front end, which no write needs': median(writesWithout(/^(shell|mfe-\w+)$/)),
  };
  return Object.entries(figures)
    .map(([name, figure]) => `  ${name.padEnd(60)}${figure}`)
    .join('\n');
}
