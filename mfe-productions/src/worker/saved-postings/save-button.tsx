import { Button } from '@filmhold/ui/button.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { discardDraft, readDraft, saveDraft } from '@filmhold/web-kit/drafts.ts';
import { ErrorBanner } from '@filmhold/web-kit/error-banner.tsx';
import { useAccountPath } from '@filmhold/web-kit/login-link.tsx';
import { useNavigate } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useSavedPostings, useSavePosting } from '../../api/saved-postings.ts';

/** This draft holds the posting that a visitor wanted to save, until they have logged in. */
const WISH_DRAFT = 'save';

interface Props {
  id: string;
  title: string;
  variant: 'secondary' | 'quiet';
}

/** Saves a posting or removes it again. Put it in a wrapping row, where its error takes a full line. */
export function SaveButton({ id, title, variant }: Props): ReactNode {
  const { status } = useCurrentUser();
  const navigate = useNavigate();
  const loginPath = useAccountPath('/profil/logind');
  const isSaved = useSavedPostings().data?.postings.some((saved) => saved.id === id) ?? false;
  const { mutate, isPending, error, variables: wanted } = useSavePosting(id);

  function toggle(): void {
    if (status !== 'visitor') return mutate(!isSaved);
    saveDraft(WISH_DRAFT, id);
    void navigate(loginPath);
  }

  const saveIfWished = useEffectEvent(() => {
    if (readDraft(WISH_DRAFT) !== id) return;
    discardDraft(WISH_DRAFT);
    mutate(true);
  });
  useEffect(() => {
    if (status === 'user') saveIfWished();
  }, [status]);

  return (
    <>
      <Button
        variant={variant}
        aria-label={isSaved ? `Gemt: fjern ${title} fra dine gemte` : `Gem ${title}`}
        busy={isPending}
        onClick={toggle}
        icon={isSaved ? 'check' : 'bookmark'}
      >
        {isSaved ? 'Gemt' : 'Gem'}
      </Button>
      {wanted !== isSaved && <ErrorBanner error={error} failed="Kunne ikke ændre dine gemte opslag." />}
    </>
  );
}
