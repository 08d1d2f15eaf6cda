import type { BodyInput } from '@filmhold/contracts/calls';
import { type DemoProduction, INVENTED } from './data/production.ts';
import { paint } from './pictures/paint.ts';
import type { Visitor } from './visitor.ts';

export async function uploadPicture(poster: Visitor, { picture, title }: DemoProduction): Promise<string | undefined> {
  if (!picture) return undefined;
  const still = new File([new Uint8Array(await paint(picture, title))], 'still.jpg', { type: 'image/jpeg' });
  return poster.upload('POST /api/uploadadimage', still);
}

export function bodyOf(production: DemoProduction, img?: string): BodyInput<'POST /api/production/add'> {
  const { title, location } = production;
  const positions = Object.entries(production.positions).map(([role, description]) => ({ role, description }));
  return { title, location, positions, img, description: `${production.description}\n\n${INVENTED}` };
}

export async function postProduction(poster: Visitor, production: DemoProduction, img?: string): Promise<string> {
  const { title, by } = production;
  const body = bodyOf(production, img);
  if (typeof by === 'string') return (await poster.call('POST /api/production/add', { body })).productionId;

  const originalLink = `https://example.org/opslag/${encodeURIComponent(title)}`;
  const producerContactInfo = { ...by, phone: '', originalLink, additional: 'Skriv stillingen i emnefeltet.' };
  return (await poster.call('POST /api/production/admin-add', { body: { ...body, producerContactInfo } })).productionId;
}
