import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { type DraftSlot, useDraftSlot } from './draft-slot.ts';
import type { StoredDraft } from './draft-store.ts';
import type { Attempt, AttemptStore } from './send-write.ts';

export interface DraftOptions<Input> {
  /** Keeps what is typed under this key until the form succeeds. Never for a form with a password. */
  draftKey?: string;
  /** The saved version that the form shows, as JSON. A draft that started from another is not restored. */
  draftBase?: unknown;
  /** Replaces that rule. It gives the values to restore, if any. */
  restoreDraft?: (draft: StoredDraft<Input>) => Partial<Input> | undefined;
}

export interface FormDraft {
  /** Set from when a draft is restored until it is submitted. `unanswered`: it was sent, and no answer came. */
  restored: 'unsent' | 'unanswered' | undefined;
  /** Drops the draft and its key, and puts the default values back. */
  discard: () => void;
  /** For values that are set by a reset, which does not count as typing. */
  save: () => void;
}

interface DraftSender {
  /** Drops the draft if `submit` succeeds. */
  send: (submit: (attempts: AttemptStore) => Promise<unknown>) => Promise<void>;
}

export function useFormDraft<Input extends FieldValues, Output>(
  { reset, getValues, subscribe }: UseFormReturn<Input, unknown, Output>,
  { draftKey, draftBase: base, restoreDraft }: DraftOptions<Input>,
): FormDraft & DraftSender {
  const slot = useDraftSlot<Input>(draftKey);
  const [restored, setRestored] = useState<FormDraft['restored']>();
  const attempt = useRef<Attempt>(undefined);
  const stage = useRef<'untouched' | 'typed' | 'sent'>('untouched');
  const lastValues = useRef<string>(undefined);
  const lastOwner = useRef<string>(undefined);

  const save = (): void => slot?.write({ values: getValues(), base, attempt: attempt.current });

  function startOver(): void {
    attempt.current = undefined;
    stage.current = 'untouched';
    setRestored(undefined);
    reset();
  }

  function ifSameBase(draft: StoredDraft<Input>): Input | undefined {
    return JSON.stringify(draft.base) === JSON.stringify(base) ? draft.values : undefined;
  }

  const onChange = useEffectEvent((defaults: unknown) => {
    const values = JSON.stringify(getValues());
    // A field array also reports when it is drawn.
    if (values === lastValues.current) return;
    lastValues.current = values;
    const isUndone = values === JSON.stringify(defaults);
    // The attempt outlives a success until the next keystroke, so that a second click is still a repeat.
    if (isUndone || stage.current === 'sent') attempt.current = undefined;
    stage.current = isUndone ? 'untouched' : 'typed';
    if (isUndone) slot?.write();
    else save();
  });
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback({ name, values, defaultValues }) {
          // A reset names no field, and is not something the visitor typed.
          if (name) onChange(defaultValues);
          else lastValues.current = JSON.stringify(values);
        },
      }),
    [subscribe],
  );

  const open = useEffectEvent(({ owner, read }: DraftSlot<Input>) => {
    if (lastOwner.current && lastOwner.current !== owner) startOver();
    lastOwner.current = owner;
    // Typed before it was known by whom.
    if (stage.current === 'typed') return save();
    const draft = read();
    const values = draft && (restoreDraft ?? ifSameBase)(draft);
    if (!values) return;
    attempt.current = draft.attempt;
    setRestored(draft.attempt ? 'unanswered' : 'unsent');
    reset({ ...getValues(), ...values }, { keepDefaultValues: true });
  });
  // oxlint-disable-next-line react/set-state-in-effect -- The draft is in storage, and the form must be drawn to take it.
  useEffect(() => slot && open(slot), [slot]);

  const attempts: AttemptStore = {
    read: () => attempt.current,
    write(next) {
      attempt.current = next;
      // A draft that a logout has removed in the meantime must not come back.
      if (slot?.read() ?? (next && slot?.isOwnerPresent())) save();
    },
  };

  async function send(submit: (attempts: AttemptStore) => Promise<unknown>): Promise<void> {
    setRestored(undefined);
    await submit(attempts);
    stage.current = 'sent';
    slot?.write();
  }

  function discard(): void {
    slot?.write();
    startOver();
  }

  return { restored, discard, save, send };
}
