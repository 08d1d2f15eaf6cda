import { Container, FormPage } from '@filmhold/ui/page.tsx';
import { usePageTitle } from '@filmhold/web-kit/page-title.ts';
import type { ComponentProps, ReactNode } from 'react';
import styles from './account-page.module.css';
import { Slate, type SlateProps } from './slate.tsx';

/** One short form, with a clapperboard beside it where there is room. */
export function AccountPage({ slate, ...page }: ComponentProps<typeof FormPage> & { slate: SlateProps }): ReactNode {
  usePageTitle(page.title);
  return (
    <Container className={styles.spread}>
      <FormPage {...page} />
      <Slate {...slate} />
    </Container>
  );
}
