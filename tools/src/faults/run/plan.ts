import { SECOND } from '@filmhold/service-kit/time';
import { servers } from '../../servers/start-servers.ts';
import { slices } from '../../slices.ts';
import type { Random } from './random.ts';

export interface Fault {
  signal: 'SIGKILL' | 'SIGSTOP';
  /** Names in run.json. */
  targets: string[];
  /** The parts stay down until every feature has been tried. */
  isOutage: boolean;
  atLeastMs: number;
}

const SIGNALS = ['SIGKILL', 'SIGSTOP'] as const;
const PARTS = [...slices, ...servers].map(({ name }) => name);
const SLOW_TO_START = ['mongodb', 'rabbitmq'];
const BRIEF_ROUNDS = 3;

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

/** Each part gets each signal once as an outage, and then briefly, round after round. */
export function planFaults(random: Random): Fault[] {
  const pairs = PARTS.flatMap((part) => SIGNALS.map((signal) => ({ part, signal })));
  const outages = pairs.map(({ part, signal }) => ({
    ...outage(signal, part),
    atLeastMs: (signal === 'SIGSTOP' && LONG_FREEZE_MS[part]) || 0,
  }));
  const briefOnes = Array.from({ length: BRIEF_ROUNDS }, (_, round) =>
    pairs
      .filter(({ part, signal }) => round === 0 || signal === 'SIGSTOP' || !SLOW_TO_START.includes(part))
      .map(({ part, signal }) => ({ ...brief(signal, part), atLeastMs: signal === 'SIGSTOP' ? random.below(700) : 0 })),
  );
  return random.shuffle([...outages, ...briefOnes.flat()]);
}
