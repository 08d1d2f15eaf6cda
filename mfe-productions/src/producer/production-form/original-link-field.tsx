import { isWebLink } from '@filmhold/contracts/production/inputs/links';
import { UrlField } from '@filmhold/ui/address-fields.tsx';
import { Banner } from '@filmhold/ui/banner.tsx';
import { formatDate } from '@filmhold/ui/dates.ts';
import { OutboundLink } from '@filmhold/ui/facts.tsx';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { usePostingsWithLink } from '../../api/moderation.ts';
import { useDebounced } from '../use-debounced.ts';
import { FormSection } from './production-form.tsx';

/** `postingId` is the posting being edited, which is no duplicate of itself. */
export function OriginalLinkField({ postingId }: { postingId?: string }): ReactNode {
  const { field, fieldState } = useController<Record<string, string>>({ name: 'producerContactInfo.originalLink' });
  const link = useDebounced(field.value.trim());
  const duplicates = usePostingsWithLink(isWebLink(link) ? link : undefined).filter(({ id }) => id !== postingId);

  return (
    <FormSection title="Kilden">
      <UrlField
        label="Originalt link"

        placeholder="https://"
        error={fieldState.error?.message}
        {...field}
      />
      {duplicates.length > 0 && (
        <Banner tone="warning">
          <p>Dette link er allerede slået op:</p>
          {duplicates.map(({ id, title, createdAt }) => (
            <p key={id} className="user-text">
              <OutboundLink href={`/produktioner/${id}`}>{title}</OutboundLink> ({formatDate(createdAt)})
            </p>
          ))}
        </Banner>
      )}
    </FormSection>
  );
}
