import { OutboundLink } from '@filmhold/ui/facts.tsx';
import type { ReactNode } from 'react';
import { findLinks } from './find-links.ts';

/** What an applicant typed, with phone numbers and addresses that can be tapped. */
export function LinkedText({ text }: { text: string }): ReactNode {
  return findLinks(text).map(({ text: part, href }, index) => {
    if (!href) return part;
    const Anchor = /^http/i.test(href) ? OutboundLink : 'a';
    return (
      <Anchor key={index} href={href}>
        {part}
      </Anchor>
    );
  });
}
