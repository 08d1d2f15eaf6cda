import type { Body } from '@filmhold/contracts/calls';
import { addDays, type Day, dayOf } from '@filmhold/contracts/common/days';
import { daysFrom, daysNotIn, sortedDays } from '@filmhold/contracts/production/day-lists';
import { absenceBody } from '@filmhold/contracts/production/inputs/crew';
import { ChoiceList } from '@filmhold/ui/choice-list.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { FormDialog } from '@filmhold/web-kit/form-dialog.tsx';
import { useFields } from '@filmhold/web-kit/form.ts';
import { type ReactNode, useState } from 'react';
import { useController } from 'react-hook-form';
import { changeFailureText, useChange } from '../api/use-change.ts';
import { formatWeekday } from '../model/wording.ts';

const FAILED = 'Kunne ikke gemme fraværet.';
const PAST_DAYS_SHOWN = 7;

interface Attendance {
  days: Day[];
  absentDays?: Day[];
}

/** Gives the days that can be ticked. An absence can be recorded for a week afterwards. */
export function daysToMark({ days, absentDays = [] }: Attendance): Day[] {
  return sortedDays([...absentDays, ...daysFrom(days, addDays(dayOf(new Date()), -PAST_DAYS_SHOWN))]);
}

export const absenceLabel = ({ absentDays }: Pick<Attendance, 'absentDays'>): string =>
  absentDays ? 'Ret fravær' : 'Meld fravær';

interface Props {
  person: Attendance;
  /** A manager gives the person's name. Without it, the dialog speaks to the person. */
  name?: string;
  draftKey?: string;
  send: (body: Body<'PUT /api/applications/:id/absence'>) => Promise<{ message: string }>;
  onDone: (confirmation: string, newDays: Day[]) => void;
  onClose: () => void;
}

export function AbsenceDialog({ person, name, draftKey, send, onDone, onClose }: Props): ReactNode {
  const { absentDays = [] } = person;
  const [seen] = useState(absentDays);
  const change = useChange(FAILED);

  /** Only the user's own ticks are sent as changes, so what the other side has marked meanwhile stays. */
  async function submit({ days: ticked, message }: Body<'PUT /api/applications/:id/absence'>): Promise<void> {
    const [added, takenBack] = [daysNotIn(ticked, seen), daysNotIn(seen, ticked)];
    const days = sortedDays([...daysNotIn(absentDays, takenBack), ...added]);
    const confirmation = await change(() => send({ days, message: message ?? undefined }));
    onClose();
    onDone(confirmation, added);
  }

  return (
    <FormDialog
      title={name ? `Fravær for ${name}` : 'Hvilke dage kan du ikke komme?'}
      submitLabel="Gem fravær"
      schema={absenceBody.refine(({ days }) => days.length + seen.length > 0, {
        path: ['days'],
        message: 'Vælg mindst én dag.',
      })}
      defaultValues={{ days: seen, message: '' }}
      draftKey={draftKey}
      draftBase={seen}
      submit={submit}
      failureText={(error) => changeFailureText(error, FAILED)}
      onClose={onClose}
    >
      <p>
        {name
          ? 'De andre dage og lønnen gælder som aftalt. Bagefter kan du finde en afløser.'
          : 'Produktionen får besked og kan give dagene til en afløser. Dine andre dage gælder som aftalt.'}
      </p>
      <AbsenceFields days={daysToMark(person)} />
    </FormDialog>
  );
}

function AbsenceFields({ days }: { days: Day[] }): ReactNode {
  const { field, fieldState } = useController<{ days: Day[] }, 'days'>({ name: 'days' });
  return (
    <>
      <ChoiceList
        ref={field.ref}
        compact
        label="Dage med fravær"
        options={days.map((value) => ({ value, label: formatWeekday(value) }))}
        chosen={field.value}
        onChange={field.onChange}
        error={fieldState.error?.message}
      />
      <TextArea label="Besked" optional rows={2} hint="Resten af holdet ser den ikke." {...useFields()('message')} />
    </>
  );
}
