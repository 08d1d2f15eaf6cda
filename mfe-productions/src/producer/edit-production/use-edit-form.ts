import type { BodyInput } from '@filmhold/contracts/calls';
import { editProductionBody } from '@filmhold/contracts/production/inputs/production';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { shootDaysOf } from '@filmhold/contracts/production/shoot';
import { sameDays } from '@filmhold/contracts/production/terms';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { type SchemaForm, useSchemaForm } from '@filmhold/web-kit/form.ts';
import type { Upload } from '@filmhold/web-kit/use-upload.ts';
import { useState } from 'react';
import type * as z from 'zod';
import { fetchProduction } from '../../api/fresh-production.ts';
import { useChange } from '../../api/use-change.ts';
import { withReason } from '../open-close/reason-field.tsx';
import type { SavedValues } from '../production-form/form-values.ts';
import { shootOf } from '../production-form/plan-of.ts';
import { editDraftKey, failureText } from '../production-form/publishing.ts';
import { type SavedVersion, savedVersionOf } from '../production-form/stored-values.ts';
import { editOf, type EditValues } from './day-moves.ts';
import { type Change, merge } from './merge.ts';
import type { Part } from './parts.ts';

const STALE = 'Dine ændringer er ikke gemt, for opslaget er ændret imens. Se det igennem, og gem igen.';
const isStale = (error: unknown): boolean => isRefusal(error, 409) && error.code === 'stale_version';

interface EditState extends SchemaForm<BodyInput<'PUT /api/production/:id'>, z.output<typeof editProductionBody>> {
  /** The saved version that the form builds on. */
  base: SavedVersion;
  /** How the saved version differs from the one that the user began with. */
  changes: Change[];
  take: (part: Part) => void;
  forgetChanges: () => void;
}

/** Runs the edit form, which never saves over a version that its user has not been shown. */
export function useEditForm(production: Production, picture: Upload, onSaved: (message: string) => void): EditState {
  const { id, title, isAdminCreated } = production;
  const change = useChange(`Kunne ikke gemme ændringerne i „${title}“.`);
  // Live updates change `production`, but not what the form was filled from.
  const [base, setBase] = useState(() => savedVersionOf(production));
  const [changes, setChanges] = useState<Change[]>([]);

  const schemaForm = useSchemaForm({
    schema: withReason(editProductionBody, production),
    defaultValues: { ...base.values, ...(isAdminCreated && { reason: '' }) },
    draftKey: editDraftKey(id),
    draftBase: base,
    restoreDraft: (draft) => rebase((draft.base as SavedVersion).values, draft.values as SavedValues, base),
    failureText: (error) => (isStale(error) ? STALE : failureText(error)),
    async submit(values): Promise<void> {
      const { movedDays } = editOf(base.values, typed());
      const crewDays = Object.entries(typed().chosenDays ?? {}).map(([memberId, days]) => ({ memberId, days }));
      const img = (await picture.finished()) ?? values.img;
      const body = { ...values, img, movedDays, crewDays, version: base.version };
      try {
        onSaved(await change(() => call('PUT /api/production/:id', { params: { id }, body })));
      } catch (error) {
        if (isStale(error)) await catchUp();
        throw error;
      }
    },
  });
  const { getValues, reset } = schemaForm.form;
  const typed = (): EditValues => getValues() as EditValues;

  function rebase(from: SavedValues, mine: SavedValues, onto: SavedVersion): EditValues {
    const merged = merge(from, mine, onto.values);
    setBase(onto);
    setChanges(merged.changes);
    // Moves start from the saved days, so they mean nothing once a colleague has moved those.
    const keepsDays = sameDays(shootDaysOf(shootOf(from)), shootDaysOf(shootOf(onto.values)));
    return keepsDays ? merged.values : { ...merged.values, moves: undefined };
  }

  async function catchUp(): Promise<void> {
    const newest = savedVersionOf(await fetchProduction(id));
    reset(rebase(base.values, typed(), newest), { keepDefaultValues: true });
  }

  function take(part: Part): void {
    const values = part.copy(base.values, typed());
    if (values.img !== typed().img) picture.clear();
    reset(values, { keepDefaultValues: true });
    schemaForm.draft.save();
    setChanges(changes.map((each) => (each.part === part ? { part, isConflict: false } : each)));
  }

  return { ...schemaForm, base, changes, take, forgetChanges: () => setChanges([]) };
}
