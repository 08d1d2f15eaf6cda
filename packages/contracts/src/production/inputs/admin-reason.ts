import * as z from 'zod';
import { optionalText, requiredText } from '../../common/fields.ts';
import * as maxLength from '../../common/max-length.ts';

export const adminReason = optionalText(maxLength.reason).describe('Why, for the admin log, when an admin acts');

export const removalBody = z.object({ reason: requiredText(maxLength.reason, 'Skriv en begrundelse.') });
