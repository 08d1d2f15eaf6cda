import type { OwnApplication } from '@filmhold/contracts/production/calls/applications';
import type { OwnProfile } from '@filmhold/contracts/production/calls/profiles';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Form, SubmitRow } from '@filmhold/ui/form.tsx';
import { DraftBanner } from '@filmhold/web-kit/draft-banner.tsx';
import { useSchemaForm } from '@filmhold/web-kit/form.ts';
import { useUpload } from '@filmhold/web-kit/use-upload.ts';
import { type ReactNode, useState } from 'react';
import { FormProvider } from 'react-hook-form';
import { FirstFields } from './first-fields.tsx';
import { MoreFields } from './more-fields.tsx';
import styles from './profile-form.module.css';
import { PROFILE_DRAFT, profileSchema, type ProfileValues, profileValuesOf, startedFrom } from './profile-values.ts';
import { saveFailureText, useSaveProfile } from './use-save-profile.ts';

interface Props {
  profile: OwnProfile | null;
  /** A first profile starts from it. */
  application: OwnApplication | undefined;
  onSaved: (confirmation: string) => void;
}

export function ProfileForm({ profile, application, onSaved }: Props): ReactNode {
  const [start] = useState(() => profile ?? (application ? startedFrom(application) : {}));
  const [initial] = useState(() => profileValuesOf(start));
  const [save, cv] = [useSaveProfile(), useUpload('resume')];
  const { form, onSubmit, submission, draft } = useSchemaForm({
    schema: profileSchema,
    defaultValues: initial,
    draftKey: PROFILE_DRAFT,
    draftBase: initial,
    // What was typed goes on top of what has been saved since.
    restoreDraft: ({ values, base }) => changedIn(values, values, base as ProfileValues),
    failureText: saveFailureText,
    async submit(values): Promise<void> {
      const resume = (await cv.finished()) ?? values.resume;
      // Only what was changed is sent, so that another device's changes stay.
      await save(profile ? changedIn({ ...values, resume }, form.getValues(), initial) : { ...values, resume });
      onSaved('Din profilside er gemt.');
    },
  });
  const hasError = Object.keys(form.formState.errors).length > 0;
  return (
    <FormProvider {...form}>
      <Form aria-label="Din profilside" onSubmit={onSubmit}>
        <DraftBanner draft={draft} onDiscard={cv.clear} />
        {application && !profile && <Banner>Vi har udfyldt det, vi kunne, fra din ansøgning.</Banner>}
        <FirstFields />
        <details className={styles.more} open={profile !== null || hasError || undefined}>
          <summary>Mere om dig: tekst, udstyr og credits</summary>
          <MoreFields cv={cv} start={start} />
        </details>
        <SubmitRow {...submission}>Gem profilsiden</SubmitRow>
      </Form>
    </FormProvider>
  );
}

/** The fields of `values` in which `typed` differs from `base`. */
function changedIn<Values extends object>(values: Values, typed: object, base: ProfileValues): Partial<Values> {
  const differs = (name: string): boolean =>
    JSON.stringify(Reflect.get(typed, name)) !== JSON.stringify(Reflect.get(base, name));
  return Object.fromEntries(Object.entries(values).filter(([name]) => differs(name))) as Partial<Values>;
}
