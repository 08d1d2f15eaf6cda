import * as z from 'zod';
import { email, requiredText } from '../../common/fields.ts';
import * as maxLength from '../../common/max-length.ts';

export const reportBody = z.object({
  productionId: z.string('Produktionen mangler.'),
  reason: requiredText(maxLength.message, 'Skriv, hvad der er galt med opslaget.'),
  name: requiredText(maxLength.name, 'Navn er påkrævet.'),
  email: email(),
  offerId: z.string().nullish().describe('An offer from the production that the caller may read'),
  token: z.string().nullish().describe('That offer’s'),
});

export const reportAction = z.enum(['remove', 'dismiss'], 'Vælg, om opslaget skal fjernes eller blive.');
export const reportDecisionBody = z.object({
  action: reportAction,
  reason: requiredText(maxLength.reason, 'Skriv en begrundelse.'),
});

export const profileReportBody = reportBody
  .pick({ name: true, email: true })
  .extend({ reason: requiredText(maxLength.message, 'Skriv, hvad der er galt med profilen.') });

export const profileDecisionBody = reportDecisionBody.extend({
  action: z.enum(reportAction.options, 'Vælg, om profilen skal fjernes eller blive.'),
});
