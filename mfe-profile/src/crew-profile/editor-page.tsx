import type { OwnProfile } from '@filmhold/contracts/production/calls/profiles';
import { Button } from '@filmhold/ui/button.tsx';
import { ConfirmDialog } from '@filmhold/ui/confirm-dialog.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { useOutcome } from '@filmhold/ui/use-outcome.tsx';
import { errorTextWithReason } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { discardDraft } from '@filmhold/web-kit/drafts.ts';
import { isFirstFetch } from '@filmhold/web-kit/first-fetch.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useMutation, useQuery, useQueryClient, useSearchParams } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useReducer, useState } from 'react';
import { PEOPLE_KEY } from '../shared/people-key.ts';
import { NO_ANSWER } from '../shared/no-answer.ts';
import { OwnProfilePage } from './own-profile-page.tsx';
import { ProfileForm } from './profile-form.tsx';
import { PROFILE_DRAFT } from './profile-values.ts';
import type { ProfileReply } from './use-save-profile.ts';

export default function EditorPage(): ReactNode {
  const applicationId = useSearchParams()[0].get('fra');
  return <OwnProfilePage>{({ profile }) => <Editor profile={profile} applicationId={applicationId} />}</OwnProfilePage>;
}

function Editor({ profile, applicationId }: { profile: OwnProfile | null; applicationId: string | null }): ReactNode {
  const [outcome, showOutcome] = useOutcome();
  const [starts, startAgain] = useReducer((count: number) => count + 1, 0);
  const applications = useQuery({
    queryKey: sharedQueryKeys.ownApplications,
    queryFn: () => call('GET /api/applications'),
    enabled: !profile && applicationId !== null,
  });
  if (isFirstFetch(applications)) return <Loading label="Henter din ansøgning…" />;
  const application = applications.data?.applications.find(({ _id }) => _id === applicationId);

  function finish(confirmation: string): void {
    startAgain();
    showOutcome(confirmation);
  }

  return (
    <>
      {outcome}
      {!profile && <p className="muted">Fag og region er nok til at begynde med. Resten kan vente.</p>}
      <ProfileForm
        key={starts}
        profile={profile}
        application={starts === 0 ? application : undefined}
        onSaved={finish}
      />
      {profile && <DeleteProfile onDeleted={finish} />}
    </>
  );
}

function DeleteProfile({ onDeleted }: { onDeleted: (confirmation: string) => void }): ReactNode {
  const queryClient = useQueryClient();
  const [asking, setAsking] = useState(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => call('DELETE /api/crew-profile'),
    onSuccess({ message }) {
      discardDraft(PROFILE_DRAFT);
      queryClient.setQueryData<ProfileReply>(
        sharedQueryKeys.ownProfile,
        (reply) => reply && { ...reply, profile: null },
      );
      queryClient.removeQueries({ queryKey: [PEOPLE_KEY] });
      onDeleted(message);
    },
  });
  return (
    <>
      <Button fit variant="quiet" onClick={() => setAsking(true)} icon="trash">
        Slet profilsiden
      </Button>
      {asking && (
        <ConfirmDialog
          title="Vil du slette din profilside?"
          confirmLabel="Slet siden"
          busy={isPending}
          error={error ? errorTextWithReason(error, 'Kunne ikke slette siden.', NO_ANSWER) : undefined}
          onConfirm={() => mutate()}
          onClose={() => setAsking(false)}
        >
          Teksten, billedet og kalenderen forsvinder. Du kan stadig logge ind, og dine ansøgninger og job bliver.
        </ConfirmDialog>
      )}
    </>
  );
}
