import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { type DraftSlot, useDraftSlot } from './draft-slot.ts';
import { draftsFor, type KeyedDraft, loadDraft, setAside, storeDraft, type StoredDraft } from './draft-store.ts';
import type { Attempt, AttemptStore } from './send-write.ts';

export interface DraftOptions<Input> {
  /** Keeps what is typed under this key until the form succeeds. Never for a form with a password. */
  draftKey?: string;
  /** The saved version that the form shows, as JSON. A draft that started from another is only offered. */
  draftBase?: unknown;
  /** Replaces that rule. It gives the values to restore, if any. `isChosen` says that the user has asked for this draft. */
  restoreDraft?: (draft: StoredDraft<Input>, isChosen: boolean) => Partial<Input> | undefined;
}

export interface FormDraft {
  /** Set from when a draft is restored until it is submitted. `unanswered`: it was sent, and no answer came. */
  restored: 'unsent' | 'unanswered' | undefined;
  /** The user's other drafts for this form, newest first. `show` sets aside the one that the form holds. */
  others: { savedAt: number; show: () => void }[];
  /** This is false if nothing is typed, or if the browser's storage is blocked or full. */
  isStored: () => boolean;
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
  const [others, setOthers] = useState<KeyedDraft[]>([]);
  /** The stored values as this form last wrote or restored them. Any others are not this form's to replace. */
  const held = useRef<string>(undefined);
  const attempt = useRef<Attempt>(undefined);
  const stage = useRef<'untouched' | 'typed' | 'sent'>('untouched');
  const lastValues = useRef<string>(undefined);
  const lastOwner = useRef<string>(undefined);

  const stored = (): string | undefined => JSON.stringify(slot?.read()?.values);
  const holdsDraft = (): boolean => stored() === held.current;

  function findOthers(): void {
    const all = slot && draftKey ? draftsFor(slot.owner, draftKey) : [];
    setOthers(all.filter(({ key }) => key !== draftKey || !holdsDraft()));
  }

  function save(): void {
    if (!slot || !draftKey) return;
    const makesRoom = !holdsDraft();
    if (makesRoom) setAside(slot.owner, draftKey);
    slot.write({ values: getValues(), base, attempt: attempt.current });
    held.current = stored();
    if (makesRoom) findOthers();
  }

  function drop(): void {
    if (holdsDraft()) slot?.write();
    held.current = undefined;
  }

  function startOver(): void {
    attempt.current = undefined;
    stage.current = 'untouched';
    held.current = undefined;
    setRestored(undefined);
    reset();
  }

  function ifSameBase(draft: StoredDraft<Input>, isChosen: boolean): Input | undefined {
    return isChosen || JSON.stringify(draft.base) === JSON.stringify(base) ? draft.values : undefined;
  }

  function restore(draft: StoredDraft<Input> | undefined, isChosen: boolean): boolean {
    const values = draft && (restoreDraft ?? ifSameBase)(draft, isChosen);
    if (!values) return false;
    attempt.current = draft.attempt;
    setRestored(draft.attempt ? 'unanswered' : 'unsent');
    reset({ ...getValues(), ...values }, { keepDefaultValues: true });
    return true;
  }

  function show({ owner, key }: KeyedDraft): void {
    // Another tab may have changed or sent the draft since it was offered.
    const other = loadDraft<Input>(owner, key);
    if (other) startOver();
    if (restore(other, true)) {
      storeDraft(owner, key);
      save();
    }
    findOthers();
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
    if (isUndone) drop();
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
    if (stage.current === 'typed') save();
    else held.current = restore(read(), false) ? stored() : undefined;
    findOthers();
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
    drop();
  }

  function discard(): void {
    drop();
    startOver();
  }

  const offered = others.map((other) => ({ savedAt: other.savedAt, show: () => show(other) }));
  return { restored, others: offered, isStored: () => slot?.read() !== undefined, discard, save, send };
}
