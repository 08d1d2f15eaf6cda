import { notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { applicationNotFound } from '../model/application.ts';
import { calendarFor } from '../model/views/calendar.ts';

export const downloadCalendar: Route<Deps, 'GET /api/applications/:id/calendar.ics'> = async (
  deps,
  { user, params, response },
) => {
  const hire = await deps.applications.findOne({ _id: params.id, userId: user.id, status: 'hired' });
  const production = hire && (await deps.productions.findOne({ _id: hire.productionId }));
  if (!production) throw applicationNotFound();
  const calendar = calendarFor(deps, production, hire);
  if (!calendar) throw notFound('Produktionen har ingen optagedage endnu.');
  response.attachment('optagelser.ics').send(calendar);
};
