import { fullName } from '@filmhold/contracts/common/identity';
import { closings, colleagues, reports } from './data/activity.ts';
import { applications } from './data/applications.ts';
import { people, type PersonName } from './data/people.ts';
import type { ProductionName } from './data/productions.ts';
import { sendApplication } from './send-application.ts';
import type { Visitor } from './visitor.ts';

/** Plays out all that happens to a production after it is posted. */
export async function playOut(
  users: Record<PersonName, Visitor>,
  producer: Visitor,
  name: ProductionName,
  id: string,
): Promise<void> {
  const params = { id };
  const colleague = colleagues[name];
  if (colleague) {
    await producer.call('POST /api/production/:id/managers', { params, body: { email: people[colleague].email } });
    await users[colleague].call('POST /api/production/:id/managers/accept', { params });
  }

  const answers = [];
  for (const application of applications.filter(({ to }) => to === name)) {
    answers.push(await sendApplication({ applicant: users[application.by], producer }, id, application));
  }
  for (const answer of answers) await answer();

  const message = closings[name];
  if (message) await producer.call('POST /api/production/:id/close', { params, body: { message } });

  const report = reports[name];
  if (report) {
    const reporter = people[report.by];
    const body = { productionId: id, reason: report.reason, name: fullName(reporter), email: reporter.email };
    await users[report.by].call('POST /api/reports', { body });
  }
}
