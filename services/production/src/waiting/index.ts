// This module tells a user what needs them. It stores nothing, so its list and counts cannot fall out of step.
import type { Module } from '../shared/module.ts';
import { countWaitingAnswers, countWaitingTasks, listWaiting } from './list-waiting.ts';

export const waitingModule = {
  routes: { 'GET /api/waiting': listWaiting },
  internalRoutes: {
    'production/waiting-answers': countWaitingAnswers,
    'production/waiting-tasks': countWaitingTasks,
  },
} satisfies Module;
