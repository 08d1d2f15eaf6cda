import { type Calls, confirmation } from '../../common/call.ts';
import { contactBody } from '../inputs.ts';

export const contactCalls = {
  'POST /api/contact': {
    summary: 'Write to the people who run the site',
    access: 'anyone',
    body: contactBody,
    reply: confirmation,
  },
} as const satisfies Calls;
