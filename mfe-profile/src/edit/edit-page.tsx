import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { isUnanswered } from '@filmhold/web-kit/api-error.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useAccountPath } from '@filmhold/web-kit/login-link.tsx';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { settingsFrame } from '@filmhold/web-kit/settings-frame.tsx';
import { Navigate, useQueryClient } from '@filmhold/web-kit/shared.ts';
import { TitledPage } from '@filmhold/web-kit/titled-page.tsx';
import { Fragment, type ReactNode } from 'react';
import { DeleteAccount } from '../own-data/delete-account.tsx';
import { DeletionStatus } from '../own-data/deletion-status.tsx';
import { DownloadData } from '../own-data/download-data.tsx';
import { useDeletion } from '../own-data/use-deletion.ts';
import { EditForm } from './edit-form.tsx';

export default function EditPage(): ReactNode {
  const { status, user } = useCurrentUser();
  const loginPath = useAccountPath('/profil/logind');
  const queryClient = useQueryClient();
  const deletion = useDeletion();
  // A deletion ends the session, which the page may learn before it learns what became of the deletion.
  const mayBeDeleted = deletion.isError ? isUnanswered(deletion.error) : !deletion.isIdle;
  if (status === 'visitor' && !mayBeDeleted) return <Navigate to={loginPath} replace />;

  return (
    <TitledPage {...settingsFrame}>
      {status === 'visitor' && <DeletionStatus deletion={deletion} />}
      {status === 'loading' && <Loading />}
      {status === 'unknown' && (
        <ErrorState
          title="Kunne ikke hente din profil."
          onRetry={() => void queryClient.refetchQueries({ queryKey: sharedQueryKeys.currentUser })}
        />
      )}
      {user && (
        <Fragment key={user.id}>
          <EditForm user={user} />
          <DownloadData email={user.email} />
          <DeleteAccount userId={user.id} deletion={deletion} />
        </Fragment>
      )}
    </TitledPage>
  );
}
