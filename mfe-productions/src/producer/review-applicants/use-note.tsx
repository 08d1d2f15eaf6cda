import { discardDraft, readDraft } from '@filmhold/web-kit/drafts.ts';
import { type ReactNode, useRef, useState } from 'react';
import { ToolButton } from '../../components/toolbar.tsx';
import styles from './applicant-card.module.css';
import type { Applicant } from './decision-dialog.tsx';
import { noteDraftKey, NoteForm } from './note-form.tsx';

/** Returns the private note or its editor, and the button that opens the editor. An unsaved note opens by itself. */
export function useNote(applicant: Applicant): [note: ReactNode, button: ReactNode] {
  const { application } = applicant;
  const [editing, setEditing] = useState<'asked' | 'resumed' | false>(
    () => readDraft(noteDraftKey(application)) !== undefined && 'resumed',
  );
  const opener = useRef<HTMLButtonElement>(null);

  function close(): void {
    discardDraft(noteDraftKey(application));
    setEditing(false);
    opener.current?.focus({ preventScroll: true });
  }

  const note = editing ? (
    <NoteForm {...applicant} focus={editing === 'asked'} onClose={close} />
  ) : (
    application.note && (
      <p className={`user-text ${styles.note}`}>
        <strong>Note:</strong> {application.note}
      </p>
    )
  );
  const button = (
    <ToolButton ref={opener} aria-expanded={Boolean(editing)} onClick={() => setEditing('asked')}>
      {application.note ? 'Ret note' : 'Skriv note'}
    </ToolButton>
  );
  return [note, button];
}
