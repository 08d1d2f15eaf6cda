import type { Production } from '@filmhold/contracts/calls/production-reply';
import { maxLength } from '@filmhold/contracts/limits';
import { Button } from '@filmhold/ui/button.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { errorText } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useMutation } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import panel from '../shared/panel.module.css';
import { useRefreshProductions } from '../shared/queries.ts';

/** Lets an admin feature a production on the front page, or stop featuring it. */
export default function FeaturedToggle({ production: { id, featured } }: { production: Production }): ReactNode {
  const refresh = useRefreshProductions();
  const [reason, setReason] = useState('');
  const { mutate, isPending, error } = useMutation({
    mutationFn: (featuredStatus: boolean) =>
      call('PUT /api/production/:id/featured', { params: { id }, body: { featuredStatus, reason } }),
    onSuccess() {
      setReason('');
      return refresh();
    },
  });
  return (
    <div className={panel.panel}>
      <TextField
        label="Begrundelse til loggen"
        optional
        maxLength={maxLength.reason}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
      <Actions>
        {/* Ignores a double click's second click, which would undo the first. */}
        <Button
          variant="secondary"
          busy={isPending}
          onClick={({ detail }) => detail < 2 && mutate(!featured.featuredStatus)}
        >
          <Icon name="star" />
          {featured.featuredStatus ? 'Fjern fremhævning' : 'Fremhæv på forsiden'}
        </Button>
      </Actions>
      {error && <Notice tone="error">{errorText(error, 'Kunne ikke ændre fremhævningen.')}</Notice>}
    </div>
  );
}
