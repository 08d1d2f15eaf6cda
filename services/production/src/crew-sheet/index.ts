// This module reads a crew list that is pasted from a spreadsheet. It stores nothing.
import type { Module } from '../shared/module.ts';
import { previewSheet } from './preview-sheet.ts';

export const crewSheetModule = {
  routes: { 'POST /api/production/:id/crew/preview': previewSheet },
} satisfies Module;
