import type { Day } from '@filmhold/contracts/common/days';
import { day } from '@filmhold/contracts/common/fields';
import { daysNotIn, sortedDays } from '@filmhold/contracts/production/day-lists';
import { formatDate } from '@filmhold/ui/dates.ts';
import { DayPicker } from '@filmhold/ui/day-picker.tsx';
import { Form, SubmitRow } from '@filmhold/ui/form.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod';
import { OwnProfilePage } from './own-profile-page.tsx';
import { type ProfileReply, saveFailureText, useSaveProfile } from './use-save-profile.ts';

export default function CalendarPage(): ReactNode {
  return <OwnProfilePage tabTitle="Min kalender">{(reply) => <CalendarForm {...reply} />}</OwnProfilePage>;
}

function CalendarForm({ profile, hiredDays }: ProfileReply): ReactNode {
  const save = useSaveProfile();
  const [outcome, showOutcome] = useOutcome();
  const stored = profile?.busyDays ?? [];
  // Kept as changes, so that days marked on another device meanwhile are not written over.
  const { form, onSubmit, submission } = useSchemaForm({
    schema: z.object({ marked: z.array(day), freed: z.array(day) }),
    defaultValues: { marked: [], freed: [] },
    draftKey: 'calendar',
    failureText: saveFailureText,
    async submit({ marked, freed }): Promise<void> {
      if (marked.length + freed.length === 0) await save({ confirmCalendar: true });
      else {
        const newest = (await call('GET /api/crew-profile')).profile?.busyDays ?? [];
        await save({ busyDays: daysNotIn([...newest, ...marked], freed) });
      }
      form.reset();
      showOutcome('Din kalender er bekræftet.');
    },
  });
  const [marked, freed] = useWatch({ control: form.control, name: ['marked', 'freed'] });

  function pick(days: Day[]): void {
    form.setValue('marked', daysNotIn(days, stored));
    form.setValue('freed', daysNotIn(stored, days));
    showOutcome(null);
  }

  const confirmedAt = profile?.calendarConfirmedAt;
  const isInDirectory = profile !== null && profile.visibility !== 'private';
  return (
    <Form onSubmit={onSubmit}>
      <p className="muted">Vælg de dage, du er optaget. Andre ser kun, om du er ledig, aldrig hvorfor.</p>
      <DayPicker
        label="Dage, jeg er optaget"
        fromToday
        days={sortedDays(daysNotIn([...stored, ...marked], freed))}
        onChange={pick}
        marked={{ days: hiredDays, label: 'Hyret på Filmhold. De tæller som optaget af sig selv' }}
      />
      <SubmitRow {...submission}>
        {marked.length + freed.length > 0 ? 'Gem kalenderen' : 'Min kalender passer stadig'}
      </SubmitRow>
      {!submission.failure && outcome}
      <p>
        {confirmedAt ? `Sidst bekræftet ${formatDate(confirmedAt)}.` : 'Du har ikke bekræftet din kalender endnu.'}{' '}
        {isInDirectory
          ? 'I 60 dage efter en bekræftelse står du som ledig under Folk på de andre dage og bliver vist først.'
          : 'Du står ikke under Folk, så kun produktioner, du har søgt eller været hyret på, kan se, om du er ledig.'}
      </p>
    </Form>
  );
}
