import { Container } from '@filmhold/ui/page.tsx';
import { TitledPage } from '@filmhold/web-kit/titled-page.tsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './account-page.module.css';
import { Clapperboard, type ClapperboardProps } from './clapperboard.tsx';

interface Props extends ComponentProps<typeof TitledPage> {
  clapperboard: ClapperboardProps;
  /** Links to related pages. */
  footer?: ReactNode;
}

/** One short form, with a clapperboard beside it where there is room. */
export function AccountPage({ clapperboard, footer, children, ...page }: Props): ReactNode {
  return (
    <Container className={styles.spread}>
      <TitledPage width="form" eyebrow="Din profil" {...page}>
        {children}
        {footer && <div className={styles.footer}>{footer}</div>}
      </TitledPage>
      <Clapperboard {...clapperboard} />
    </Container>
  );
}
