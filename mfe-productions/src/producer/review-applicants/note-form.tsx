import { noteBody } from '@filmhold/contracts/production/inputs/applications';
import type { Application } from '@filmhold/contracts/production/replies/application';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Button, CancelButton } from '@filmhold/ui/button.tsx';
import { Form } from '@filmhold/ui/form.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { type ReactNode, useEffect } from 'react';
import { useWatch } from 'react-hook-form';
import { changeFailureText, useChange } from '../../api/use-change.ts';
import { nameOf } from '../../model/staffing.ts';
import { ChangedMeanwhile } from '../dialogs/changed-meanwhile.tsx';
import type { Applicant } from './decision-dialog.tsx';

export const noteDraftKey = ({ _id }: Application): string => `note:${_id}`;

interface Props extends Applicant {
  focus: boolean;
  onClose: () => void;
}

export function NoteForm({ application, focus, onClose }: Props): ReactNode {
  const { _id: id, note: saved = '' } = application;
  const failed = `Kunne ikke gemme noten om ${nameOf(application)}.`;
  const change = useChange(failed);
  const { form, field, onSubmit, failure } = useSchemaForm({
    schema: noteBody,
    // `previousNote` is a value of the form, so that a draft remembers which note it started from.
    defaultValues: { note: saved, previousNote: saved },
    draftKey: noteDraftKey(application),
    failureText: (error) => changeFailureText(error, failed),
    async submit(body) {
      await change(() => call('PUT /api/applications/:id/note', { params: { id }, body }));
      onClose();
    },
  });
  const { setFocus, setValue, getValues, control, formState } = form;
  const previousNote = useWatch({ control, name: 'previousNote' });
  useEffect(() => {
    if (focus) setFocus('note');
  }, [focus, setFocus]);

  function goOn(keptNote: string): void {
    setValue('previousNote', saved);
    setValue('note', [keptNote, getValues('note')].filter(Boolean).join('\n'));
    setFocus('note');
  }

  const choices = (
    <>
      {saved && (
        <Button variant="secondary" onClick={() => goOn(saved)}>
          Behold begge
        </Button>
      )}
      <Button variant="secondary" onClick={() => goOn('')}>
        Brug kun min
      </Button>
    </>
  );
  return (
    <Form onSubmit={onSubmit}>
      <TextArea label="Privat note" optional hint="Kun du og dine kolleger kan se den." rows={2} {...field('note')} />
      {previousNote !== saved && !formState.isSubmitting && (
        <ChangedMeanwhile choices={choices}>
          {saved ? `Noten lyder nu: „${saved}“` : 'Noten er slettet.'}
        </ChangedMeanwhile>
      )}
      <Actions>
        <Button type="submit" variant="secondary" busy={formState.isSubmitting}>
          Gem note
        </Button>
        <CancelButton disabled={formState.isSubmitting} onClick={onClose} />
      </Actions>
      {failure && <Banner tone="error">{failure}</Banner>}
    </Form>
  );
}
