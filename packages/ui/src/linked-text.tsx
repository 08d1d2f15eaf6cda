import type { ReactNode } from 'react';
import { classNames } from './class-names.ts';
import { OutboundLink, USER_LINK_REL } from './facts.tsx';
import { findLinks } from './find-links.ts';

/** What a user typed, with links, addresses and phone numbers that can be tapped. */
export function LinkedText({ text }: { text: string }): ReactNode {
  return findLinks(text).map(({ text: part, href }, index) => {
    if (!href) return part;
    return /^http/i.test(href) ? (
      <OutboundLink key={index} href={href}>
        {part}
      </OutboundLink>
    ) : (
      <a key={index} href={href} rel={USER_LINK_REL}>
        {part}
      </a>
    );
  });
}

/** A paragraph of `LinkedText` that keeps its line breaks. */
export function UserText({ text, className }: { text: string; className?: string }): ReactNode {
  return (
    <p className={classNames('user-text', className)}>
      <LinkedText text={text} />
    </p>
  );
}
