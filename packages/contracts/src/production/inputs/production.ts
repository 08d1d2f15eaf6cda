import * as z from 'zod';
import { atMost, choice, clearable, day, id, requiredText, text } from '../../common/fields.ts';
import { idsOf } from '../../common/labels.ts';
import * as maxLength from '../../common/max-length.ts';
import { fileIdIn } from '../../upload/files.ts';
import { productionTypes } from '../labels.ts';
import * as maxCount from '../max-count.ts';
import { findRegion } from '../regions.ts';
import { roles } from '../roles.ts';
import { adminReason } from './admin-reason.ts';
import { isWebLink, linkProblem, linkText } from './links.ts';
import { requirementList } from './requirements.ts';
import { role } from './role.ts';
import { dayList, payInput } from './terms.ts';
import { version } from './version.ts';

export const INCOMPLETE = 'Alle felter og mindst én rolle skal udfyldes.';
export const NO_POSITIONS = 'Du skal tilføje mindst én stilling for at oprette produktionen.';
export const NO_PRODUCER = 'Producent navn og kontaktinformation er påkrævet.';
const BAD_COUNT = `Antallet skal være et helt tal mellem 1 og ${maxCount.peoplePerPosition}.`;
export const SHOOT_ENDS_FIRST = 'Sidste optagedag kan ikke ligge før den første.';

export const productionType = z.enum(idsOf(productionTypes), 'Vælg en type fra listen.');

const count = z
  .union([z.number(), z.string()], BAD_COUNT)
  .transform(Number)
  .pipe(z.int(BAD_COUNT).min(1, BAD_COUNT).max(maxCount.peoplePerPosition, BAD_COUNT));

export const imageInput = text(maxLength.link).refine(
  (url) => fileIdIn(url, 'image'),
  'Billedet skal være uploadet her på siden.',
);

const position = z.object(
  {
    role: role(INCOMPLETE),
    description: clearable(text(maxLength.positionDescription)),
    title: clearable(text(maxLength.title)).describe('Such as "2. AD"'),
    count: clearable(count),
    remote: clearable(z.boolean()).describe('Matches every region'),
    trainee: clearable(z.boolean()).describe('No experience is needed'),
    requires: clearable(requirementList).describe('Applicants are asked about these. Anyone may still apply'),
    pay: clearable(payInput),
    days: clearable(dayList).describe(
      'Null is all the shoot days. A list may be empty, or hold days outside the shoot',
    ),
  },
  INCOMPLETE,
);

const positionList = z
  .array(position, NO_POSITIONS)
  .min(1, NO_POSITIONS)
  .superRefine((given, context) => {
    for (const [index, { role: roleId }] of given.entries()) {
      if (given.findIndex((other) => other.role === roleId) === index) continue;
      context.addIssue({ code: 'custom', path: [index, 'role'], message: 'Samme stilling kan kun stå én gang.' });
    }
  });

// The limit follows from the rule against repeats, so the API's description does not state it.
const positions = atMost(roles.length, `En produktion kan højst have ${roles.length} stillinger.`, positionList).meta({
  maxItems: undefined,
});

export const productionBody = z
  .object({
    title: requiredText(maxLength.title, INCOMPLETE),
    description: requiredText(maxLength.description, INCOMPLETE),
    location: choice(findRegion, { missing: INCOMPLETE, unknown: 'Vælg en region fra listen.' }),
    positions,
    img: clearable(imageInput),
    productionType: clearable(productionType),
    company: clearable(text(maxLength.name)),
    shootStart: clearable(day),
    shootEnd: clearable(day),
    shootDays: clearable(dayList).describe('Sets `shootStart` and `shootEnd`. Moving those without it clears it'),
    town: clearable(text(maxLength.name)),
    crewPhone: clearable(text(maxLength.name)).describe('Kept as typed. Only the managers and the crew see it'),
    listed: clearable(z.boolean('Angiv, om opslaget skal være offentligt.')).describe(
      'False hides it from all but those who have a part in it',
    ),
    deadline: clearable(day).describe('Lasts through the whole of its day'),
    productionOwnerId: z.unknown().optional().describe('Ignored: the owner is whoever is logged in'),
  })
  .refine(
    ({ shootStart, shootEnd, shootDays }) => shootDays?.length || !shootStart || !shootEnd || shootStart <= shootEnd,
    {
      path: ['shootEnd'],
      message: SHOOT_ENDS_FIRST,
    },
  );

const BAD_ORIGINAL_LINK = 'Originalt link skal være en gyldig URL (inkluder http:// eller https://).';

export const originalLink = linkText().superRefine((typed, context) => {
  const problem = linkProblem(typed, isWebLink, BAD_ORIGINAL_LINK);
  if (problem) context.addIssue(problem);
});

const producerContactInfo = z.object(
  {
    name: requiredText(maxLength.name, NO_PRODUCER),
    email: requiredText(maxLength.contactInfo, NO_PRODUCER).describe('Free text'),
    phone: clearable(text(maxLength.contactInfo)),
    company: clearable(text(maxLength.name)),
    additional: clearable(text(maxLength.message)),
    originalLink: clearable(originalLink),
  },
  NO_PRODUCER,
);

export const externalProductionBody = productionBody.safeExtend({
  producerContactInfo,
  isAdminCreated: z.unknown().optional().describe('Ignored: the call decides'),
});

const MAX_MOVES = 1000;
const TOO_MANY_MOVES = `Der kan højst flyttes ${MAX_MOVES} dage eller personer ad gangen.`;
const BAD_MOVES = 'Listen over flyttede dage er ugyldig.';

export const editProductionBody = productionBody.safeExtend({
  producerContactInfo: producerContactInfo.nullish().describe('Read for an external posting alone'),
  reason: adminReason,
  version,
  movedDays: atMost(MAX_MOVES, TOO_MANY_MOVES, z.array(z.object({ from: day, to: day }, BAD_MOVES), BAD_MOVES))
    .nullish()
    .describe(
      "Which day becomes which. Without it, a position's lost and gained days pair in order, if they are as many",
    ),
  crewDays: atMost(MAX_MOVES, TOO_MANY_MOVES, z.array(z.object({ memberId: id, days: dayList }, BAD_MOVES), BAD_MOVES))
    .nullish()
    .describe('Other days for these crew members than the edit would give them'),
});
