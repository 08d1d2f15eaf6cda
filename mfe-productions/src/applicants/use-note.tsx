import { type Application, noteBody } from '@filmhold/contracts/calls/applications';
import { Button } from '@filmhold/ui/button.tsx';
import { Actions, Form } from '@filmhold/ui/form.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { TextArea } from '@filmhold/ui/text-area.tsx';
import { errorTextWithReason } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { discardDraft, readDraft } from '@filmhold/web-kit/drafts.ts';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { nameOf } from '../manage/staffing.ts';
import { useChange } from '../manage/use-change.ts';
import styles from './applicant-card.module.css';

const draftKeyOf = ({ _id }: Application): string => `note:${_id}`;

/** The private note or its editor, and the button that opens the editor. A note that was left unsaved opens by itself. */
export function useNote(application: Application): [note: ReactNode, button: ReactNode] {
  const [editing, setEditing] = useState<'asked' | 'resumed' | false>(
    () => readDraft(draftKeyOf(application)) !== undefined && 'resumed',
  );
  const opener = useRef<HTMLButtonElement>(null);

  function close(): void {
    discardDraft(draftKeyOf(application));
    setEditing(false);
    opener.current?.focus({ preventScroll: true });
  }

  const note = editing ? (
    <NoteForm application={application} focus={editing === 'asked'} onClose={close} />
  ) : (
    application.note && (
      <p className={`user-text ${styles.note}`}>
        <strong>Note:</strong> {application.note}
      </p>
    )
  );
  const button = (
    <Button ref={opener} variant="quiet" aria-expanded={Boolean(editing)} onClick={() => setEditing('asked')}>
      {application.note ? 'Ret note' : 'Skriv note'}
    </Button>
  );
  return [note, button];
}

function NoteForm({
  application,
  focus,
  onClose,
}: {
  application: Application;
  focus: boolean;
  onClose: () => void;
}): ReactNode {
  const failed = `Kunne ikke gemme noten om ${nameOf(application)}.`;
  const change = useChange(failed);
  const { form, onSubmit, failure } = useSchemaForm({
    schema: noteBody,
    defaultValues: { note: application.note },
    draftKey: draftKeyOf(application),
    failureText: (error) => errorTextWithReason(error, failed),
    async submit(body) {
      await change(() =>
        call('PUT /api/applications/:id/note', { params: { id: application._id }, body, keepalive: true }),
      );
      onClose();
    },
  });
  const { register, setFocus, formState } = form;
  useEffect(() => {
    if (focus) setFocus('note');
  }, [focus, setFocus]);

  return (
    <Form onSubmit={onSubmit}>
      <TextArea
        label="Privat note"
        optional
        hint="Kun du og dine kolleger kan se den."
        rows={2}
        error={formState.errors.note?.message}
        {...register('note')}
      />
      <Actions>
        <Button type="submit" variant="secondary" busy={formState.isSubmitting}>
          Gem note
        </Button>
        <Button variant="quiet" onClick={onClose}>
          Annuller
        </Button>
      </Actions>
      {failure && <Notice tone="error">{failure}</Notice>}
    </Form>
  );
}
