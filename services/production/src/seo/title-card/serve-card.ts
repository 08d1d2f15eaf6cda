import type { Route } from '@filmhold/service-kit/route';
import type { Response } from 'express';
import type { Deps } from '../../deps.ts';
import { findVisibleProfile, personNotFound } from '../../people/index.ts';
import { productionNotFound, readProductions } from '../../postings/index.ts';
import { SLOGAN } from '../page-text.ts';
import { renderingQueueOf } from '../rendering-queue.ts';

async function sendCard(deps: Deps, response: Response, title: string): Promise<void> {
  // The module is imported on first use, because sharp and the fonts take much memory.
  const { drawCard } = await import('./draw-card.ts');
  const png = await renderingQueueOf(deps)(
    () => response.closed,
    () => drawCard(title),
  );
  response.type('png').send(png);
}

export const siteCard: Route<Deps, 'GET /api/pages/card.png'> = (deps, { response }) =>
  sendCard(deps, response, SLOGAN);

export const productionCard: Route<Deps, 'GET /api/production/:id/card.png'> = async (deps, { params, response }) => {
  const production = await readProductions(deps).findOne(
    { _id: params.id, hidden: false },
    { projection: { title: 1 } },
  );
  if (!production) throw productionNotFound();
  await sendCard(deps, response, production.title);
};

export const personCard: Route<Deps, 'GET /api/people/:id/card.png'> = async (deps, { params, response }) => {
  const profile = await findVisibleProfile(deps, undefined, params.id);
  if (!profile) throw personNotFound();
  await sendCard(deps, response, profile.name);
};
