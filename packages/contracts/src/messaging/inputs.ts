import * as z from 'zod';
import { requiredText } from '../common/fields.ts';
import * as maxLength from '../common/max-length.ts';

const content = requiredText(maxLength.message, 'Indtast venligst en besked');
const notBelieved = z.unknown().optional().describe('Ignored: read from the application');

export const startConversationBody = z.object({
  applicationId: z.string('Ansøgningen mangler.'),
  initialMessage: content,
  productionId: notBelieved,
  productionTitle: notBelieved,
  position: notBelieved,
  applicantId: notBelieved,
  applicantName: notBelieved,
});

export const messageBody = z.object({ content });
