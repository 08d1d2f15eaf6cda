import { Container, FormPage } from '@filmhold/ui/page.tsx';
import { usePageTitle } from '@filmhold/web-kit/page-title.ts';
import type { ComponentProps, ReactNode } from 'react';
import styles from './account-page.module.css';
import { Clapperboard, type ClapperboardProps } from './clapperboard.tsx';

/** One short form, with a clapperboard beside it where there is room. */
export function AccountPage({
  clapperboard,
  ...page
}: ComponentProps<typeof FormPage> & { clapperboard: ClapperboardProps }): ReactNode {
  usePageTitle(page.title);
  return (
    <Container className={styles.spread}>
      <FormPage {...page} />
      <Clapperboard {...clapperboard} />
    </Container>
  );
}
