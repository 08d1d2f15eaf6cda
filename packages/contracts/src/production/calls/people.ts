import * as z from 'zod';
import { type Calls, flag, success } from '../../common/call.ts';
import { blankable, day, id, instant, pageNumber, person } from '../../common/fields.ts';
import { idsOf } from '../../common/labels.ts';
import { pageReply } from '../../common/page-head.ts';
import { searchFilters } from '../inputs/search-filters.ts';
import { dayList } from '../inputs/terms.ts';
import { availabilities } from '../labels.ts';
import * as pageSize from '../page-size.ts';
import { listQuery } from './productions.ts';
import { credit, shownProfile } from './profiles.ts';

const availability = z.enum(idsOf(availabilities));

const commaSeparated = z.string().transform((typed) => typed.split(',').flatMap((part) => part.trim() || []));

export const peopleQuery = searchFilters.pick({ role: true, location: true }).extend({
  q: searchFilters.shape.q.describe('Words that must all be in the name, roles, town, bio, kit or credits'),
  free: blankable(commaSeparated.pipe(dayList)).describe('Days with commas between. It needs a login'),
  trainee: flag,
  drivingLicence: flag,
  ownCar: flag,
  knownFirst: flag.describe('Puts those first who have been hired on a production that the caller manages'),
  offerOn: blankable(z.string()).describe(
    'The id of a production that the caller manages. It leaves out those who cannot be offered `role` there',
  ),
  page: pageNumber,
  limit: listQuery.shape.limit,
});

const personCard = shownProfile
  .pick({ userId: true, name: true, roles: true, regions: true, town: true, img: true, trainee: true })
  .extend({
    confirmedCreditCount: z.int(),
    latestCredit: z.string().nullable().describe('The title of the newest confirmed one'),
    availability: availability.optional().describe('With `free`. It is never `busy` in the directory'),
    hiredBefore: z.literal(true).optional().describe('With `knownFirst`'),
  })
  .meta({ id: 'PersonCard' });
export type PersonCard = z.infer<typeof personCard>;

const personPage = shownProfile.extend({ credits: z.array(credit) }).meta({ id: 'Person' });
export type PersonPage = z.infer<typeof personPage>;

const applicantProfile = z.object({
  applicationId: id,
  availability: availability.optional(),
  card: personCard.optional(),
});
export type ApplicantProfile = z.infer<typeof applicantProfile>;

const ownerRecord = z.object({
  memberSince: instant,
  productionsPosted: z.int(),
  peopleHired: z.int(),
  answeredShare: z.number().nullable().describe('From 0 to 1. Null below five applications'),
  owner: person.optional().describe('For those who may see the owner’s profile'),
});

const asTyped = z.string().optional();

export const peopleCalls = {
  'GET /api/people': {
    summary: 'The directory. Free before unknown, the main role before a further one, and otherwise in the day’s order',
    access: 'anyone',
    query: peopleQuery,
    reply: success({ people: z.array(personCard), total: z.int() }),
  },
  'GET /api/people/:id': {
    summary: 'One profile. One that the caller may not see is a 404',
    access: 'anyone',
    reply: success({
      person: personPage,
      unreachable: z.literal(true).optional().describe('Cannot be made an offer now. A visitor is not told'),
    }),
  },
  'GET /api/people/:id/busy-days': {
    summary:
      'Which of these days someone is known to be busy on. It is a 404 unless they are the caller’s applicant or earlier hire, or in the directory',
    access: 'user',
    query: z.object({
      days: blankable(commaSeparated.pipe(dayList)).describe('Days with commas between'),
      productionId: z.string().optional().describe('Hires on this production do not count, if the caller manages it'),
    }),
    reply: success({ busyDays: z.array(day) }),
  },
  'GET /api/people/:id/card.png': {
    summary: 'A public profile’s title card, 1200 by 630',
    access: 'anyone',
    shared: 'everyone',
  },
  'GET /api/pages/people': {
    summary: 'The head and preloaded data of the directory',
    access: 'anyone',
    query: z.object({
      role: asTyped,
      location: asTyped,
      q: asTyped,
      trainee: asTyped,
      drivingLicence: asTyped,
      ownCar: asTyped,
      page: asTyped,
    }),
    reply: pageReply,
  },
  'GET /api/pages/person/:id': {
    summary: 'The head and preloaded data of a public profile',
    access: 'anyone',
    shared: 'everyone',
    reply: pageReply,
  },
  'GET /api/production/:id/applicant-profiles': {
    summary: 'For a manager: these applicants’ cards, and whether they are free on the days that they applied for',
    access: 'user',
    query: z.object({
      applicationIds: commaSeparated.pipe(
        z.array(z.string()).max(pageSize.applications, `Bed om højst ${pageSize.applications} ansøgninger.`),
      ),
    }),
    reply: success({ applicants: z.array(applicantProfile) }),
  },
  'GET /api/production/:id/owner-record': {
    summary: 'Who is hiring, from Filmhold’s own data. Null for an external posting',
    access: 'anyone',
    reply: success({ record: ownerRecord.nullable() }),
  },
} as const satisfies Calls;
