// This module hands an external posting over to its producer.
import type { Module } from '../shared/module.ts';

export const takeoverModule = { routes: {} } satisfies Module;
