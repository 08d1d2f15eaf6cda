import * as maxLength from '@filmhold/contracts/common/max-length';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { errorText } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useMutation, useNavigate } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { useRefreshProductions } from '../../api/productions.ts';
import panel from '../../components/panel.module.css';
import { HandOverButton } from '../external-posting/hand-over-button.tsx';
import { removePosting } from './admin-actions.ts';
import { useAdminActions } from './use-admin-actions.tsx';

/** Lets an admin feature a production, stop featuring it, hand it over or remove it, on the production's own page. */
export default function AdminPanel({ production }: { production: Production }): ReactNode {
  const { id, featured, status, hidden, isAdminCreated } = production;
  const navigate = useNavigate();
  const refresh = useRefreshProductions();
  const [reason, setReason] = useState('');
  const { mutate, isPending, error } = useMutation({
    mutationFn: (featuredStatus: boolean) =>
      call('PUT /api/production/:id/featured', { params: { id }, body: { featuredStatus, reason } }),
    onSuccess: () => setReason(''),
    onSettled: refresh,
  });
  // This page is gone after a removal, so the list of postings says how it went.
  const { dialogAndOutcome, buttonFor } = useAdminActions(
    (outcome) => void navigate('/admin/opslag', { state: { outcome } }),
  );
  const isListed = status === 'open' && !hidden;
  const canToggle = isListed || featured.featuredStatus;
  return (
    <div className={panel.panel}>
      {!isListed && <p>Kun åbne, synlige opslag kan stå på forsiden.</p>}
      {canToggle && (
        <TextField
          label="Begrundelse til loggen"
          optional
          maxLength={maxLength.reason}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
        />
      )}
      <Actions>
        {/* The button ignores the second click of a double click, which would undo the first. */}
        {canToggle && (
          <Button
            variant="secondary"
            busy={isPending}
            onClick={({ detail }) => detail < 2 && mutate(!featured.featuredStatus)}
          >
            <Icon name="star" />
            {featured.featuredStatus ? 'Fjern fremhævning' : 'Fremhæv på forsiden'}
          </Button>
        )}
        {isAdminCreated && <HandOverButton posting={production} />}
        {buttonFor(removePosting(production))}
      </Actions>
      {error && <Banner tone="error">{errorText(error, 'Kunne ikke ændre fremhævningen.')}</Banner>}
      {dialogAndOutcome}
    </div>
  );
}
