import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { aboutApplication } from './subjects.ts';

export const applicationEvents = {
  'application.submitted': {
    summary: 'Someone applied for a position',
    consumers: ['mail'],
    bulk: true,
    data: aboutApplication,
  },
  'application.withdrawn': {
    summary: 'An applicant withdrew',
    consumers: ['mail'],
    data: aboutApplication.extend({ wasHired: z.boolean(), message: z.string().optional() }),
  },
} as const satisfies EventDefinitions;
