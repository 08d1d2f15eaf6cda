import type { Fault } from './plan.ts';
import { type Random, seeded } from './random.ts';
import type { Stack } from './stack.ts';
import { emptyWorld, type World } from './world.ts';

export interface Attempt {
  kind: string;
  /** The status is 0 when no reply came. */
  status: number;
  ms: number;
  /** This is the outage that was under way when the request ended. */
  during?: Fault;
  /** Whether it needs a part that the outage took down. */
  isAffected: boolean;
}

export interface Acknowledged {
  kind: string;
  /** The mark is a text that no other write holds. */
  mark: string;
  attempts: number;
}

export interface Survived extends Fault {
  from: Date;
  to: Date;
}

/** A run records all that was done to one stack, and all that was seen of it from the outside. */
export interface Run {
  stack: Stack;
  random: Random;
  world: World;
  attempts: Attempt[];
  writes: Acknowledged[];
  faults: Survived[];
  /** Broken promises that showed before the audit. */
  findings: string[];
}

export function newRun(stack: Stack, seed: number): Run {
  return { stack, random: seeded(seed), world: emptyWorld(), attempts: [], writes: [], faults: [], findings: [] };
}
