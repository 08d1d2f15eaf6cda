import * as z from 'zod';
import { id, person } from '../../common/fields.ts';

/** `managerIds` holds the owner first, then the colleagues. */
export const aboutProduction = z.object({ productionId: id, productionTitle: z.string(), managerIds: z.array(id) });

export const aboutApplication = aboutProduction.extend({ applicationId: id, role: z.string(), applicant: person });

/** A guest who is to be mailed. */
export const mailedGuest = z.object({
  memberId: id,
  email: z.string(),
  role: z.string(),
  addedBy: person,
  sealedToken: z.string().optional().describe('Their link’s token, as a JWE that only mail can open'),
});

export const aboutOffer = aboutProduction.extend({ offerId: id, role: z.string(), sender: person });
