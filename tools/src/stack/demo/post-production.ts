import type { BodyInput } from '@filmhold/contracts/calls';
import { addDays, type Day, dayOf } from '@filmhold/contracts/common/days';
import type { RoleId } from '@filmhold/contracts/production/roles';
import { type DemoProduction, INVENTED } from './data/production.ts';
import { type ProductionName, productions } from './data/productions.ts';
import { companies, terms } from './data/terms.ts';
import { paint } from './pictures/paint.ts';
import type { Visitor } from './visitor.ts';

export async function uploadPicture(poster: Visitor, { picture, title }: DemoProduction): Promise<string | undefined> {
  if (!picture) return undefined;
  const still = new File([new Uint8Array(await paint(picture, title))], 'still.jpg', { type: 'image/jpeg' });
  return poster.upload('POST /api/uploadadimage', still);
}

function inDays(days: number | undefined): Day | undefined {
  return days === undefined ? undefined : addDays(dayOf(new Date()), days);
}

export function bodyOf(name: ProductionName, img?: string): BodyInput<'POST /api/production/add'> {
  const { title, location, by, description, positions } = productions[name];
  const { type, deadline, shoot, pay, positions: particulars } = terms[name];
  return {
    title,
    location,
    img,
    description: `${description}\n\n${INVENTED}`,
    productionType: type,
    company: typeof by === 'string' ? companies[by] : by.company,
    deadline: inDays(deadline),
    shootStart: inDays(shoot?.[0]),
    shootEnd: inDays(shoot?.[1]),
    positions: Object.entries(positions).map(([role, about]) => ({
      role,
      description: about,
      pay,
      ...particulars?.[role as RoleId],
    })),
  };
}

export async function postProduction(poster: Visitor, name: ProductionName, img?: string): Promise<string> {
  const { title, by } = productions[name];
  const body = bodyOf(name, img);
  if (typeof by === 'string') return (await poster.call('POST /api/production/add', { body })).productionId;

  const originalLink = `https://example.org/opslag/${encodeURIComponent(title)}`;
  const producerContactInfo = { ...by, phone: '', originalLink, additional: 'Skriv stillingen i emnefeltet.' };
  return (await poster.call('POST /api/production/admin-add', { body: { ...body, producerContactInfo } })).productionId;
}
