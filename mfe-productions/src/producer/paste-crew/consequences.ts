import { roleLabel } from '@filmhold/contracts/production/roles';
import { positionDays } from '@filmhold/contracts/production/shoot';
import { describeWorkDays, type Plan, sameDays } from '@filmhold/contracts/production/terms';
import type { RowValues } from './sheet-values.ts';

function aboutMails(rows: RowValues[]): string {
  const mailed = rows.filter(({ email }) => email.trim()).length;
  const others = rows.length - mailed;
  return [
    mailed > 0 && `${mailed} får en mail med eget link til dage, løn og beskeder, medmindre de har frabedt sig mails.`,
    others > 0 && `${others} har ingen email, så du sender selv linket fra holdlisten.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function aboutDays(plan: Plan, rows: RowValues[]): string {
  const shootDays = positionDays(plan, {});
  const own = plan.positions
    .filter(({ role, days }) => days && !sameDays(days, shootDays) && rows.some((row) => row.role === role))
    .map(({ role, days }) => `${roleLabel(role)}: ${describeWorkDays(days ?? [])}.`);
  const usual = `${own.length > 0 ? 'Alle andre' : 'Alle'}: ${describeWorkDays(shootDays)}.`;
  return ['Dage i regnearket bruges ikke. Hver får sin stillings dage, som du kan rette bagefter.', ...own, usual].join(
    ' ',
  );
}

/** Says what adding these rows will do. */
export function consequencesOf(plan: Plan, rows: RowValues[]): string[] {
  return [
    aboutMails(rows),
    aboutDays(plan, rows),
    ...(rows.some(({ pay }) => !pay.type) ? ['Står der ingen løn i listen, gælder stillingens.'] : []),
    'Stillinger og pladser, som produktionen mangler, tilføjes som besat og bliver ikke slået op.',
  ];
}
