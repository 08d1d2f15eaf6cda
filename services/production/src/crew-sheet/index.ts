// This module reads a crew list that is pasted from a spreadsheet. It stores nothing.
import type { Module } from '../shared/module.ts';

export const crewSheetModule = { routes: {} } satisfies Module;
