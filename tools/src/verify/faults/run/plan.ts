import { SECOND } from '@filmhold/service-kit/time';
import { slices } from '../../../slices.ts';
import { servers } from '../../../stack/servers/start-servers.ts';
import type { Random } from './random.ts';

export interface Fault {
  signal: 'SIGKILL' | 'SIGSTOP';
  /** A part is a slice or a server. `mongodb` means all members of the replica set. */
  targets: string[];
  /** The parts stay down until every feature has been tried. */
  isOutage: boolean;
  atLeastMs: number;
}

/** This part is whichever member of MongoDB takes the writes. It stays down until another has taken over. */
export const PRIMARY = 'primary';

const SIGNALS = ['SIGKILL', 'SIGSTOP'] as const;
const PARTS = [...[...slices, ...servers].map(({ name }) => name), PRIMARY];
/** The usual number of faults makes four rounds. */
export const USUAL_FAULTS = 112;
const OUTAGES_EVERY_ROUNDS = 20;
const SLOW_ONES_EVERY_ROUNDS = 4;

/** No request waits for these two, so their freezes are made to outlast the heartbeat and the SMTP timeouts. */
const LONG_FREEZE_MS: Record<string, number> = { rabbitmq: 31 * SECOND, mailpit: 11 * SECOND, gateway: 3 * SECOND };

export function nameOf({ signal, targets, isOutage }: Fault): string {
  return `${signal} ${targets.join(' + ')}${isOutage ? ', as an outage' : ''}`;
}

export function outage(signal: Fault['signal'], ...targets: string[]): Fault {
  return { signal, targets, isOutage: true, atLeastMs: 0 };
}

export function brief(signal: Fault['signal'], ...targets: string[]): Fault {
  return { signal, targets, isOutage: false, atLeastMs: 0 };
}

/** Recovery takes ten seconds or more. */
function isSlow(part: string, signal: Fault['signal']): boolean {
  return part === PRIMARY || (signal === 'SIGKILL' && ['mongodb', 'rabbitmq'].includes(part));
}

function planRound(random: Random, round: number): Fault[] {
  const pairs = PARTS.flatMap((part) => SIGNALS.map((signal) => ({ part, signal })));
  if (round % OUTAGES_EVERY_ROUNDS === 0) {
    return pairs.map(({ part, signal }) => ({
      ...outage(signal, part),
      atLeastMs: (signal === 'SIGSTOP' && LONG_FREEZE_MS[part]) || 0,
    }));
  }
  return pairs
    .filter(({ part, signal }) => round % SLOW_ONES_EVERY_ROUNDS === 1 || !isSlow(part, signal))
    .map(({ part, signal }) => ({ ...brief(signal, part), atLeastMs: signal === 'SIGSTOP' ? random.below(700) : 0 }));
}

/** Each part gets each signal as an outage, and then briefly, round after round. */
export function planFaults(random: Random, count = USUAL_FAULTS): Fault[] {
  const faults: Fault[] = [];
  for (let round = 0; faults.length < count; round++) faults.push(...random.shuffle(planRound(random, round)));
  return random.shuffle(faults.slice(0, count));
}

/** The parts that a fault puts out of action, at least for a while. */
export function partsDownIn({ targets }: Fault): string[] {
  return targets.map((part) => (part === PRIMARY ? 'mongodb' : part));
}
