import * as z from 'zod';
import { id, person } from '../../common/fields.ts';

/** `managerIds` holds the owner first, then the colleagues. */
export const aboutProduction = z.object({ productionId: id, productionTitle: z.string(), managerIds: z.array(id) });

export const aboutApplication = aboutProduction.extend({ applicationId: id, role: z.string(), applicant: person });

export const aboutOffer = aboutProduction.extend({ offerId: id, role: z.string(), sender: person });
