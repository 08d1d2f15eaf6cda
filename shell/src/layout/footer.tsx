import { Icon } from '@filmhold/ui/icon.tsx';
import { Container } from '@filmhold/ui/page.tsx';
import { Wordmark } from '@filmhold/ui/wordmark.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { shellPaths } from '../site.ts';
import styles from './footer.module.css';

export function Footer({ socialUrl }: { socialUrl: string }): ReactNode {
  return (
    <footer className={styles.footer}>
      <Container className={styles.columns}>
        <div>
          <Wordmark />
          <p className={styles.tagline}>Her finder dansk film sit hold. Gratis, og uden sporing.</p>
        </div>
        <nav aria-label="Om siden" className={styles.links}>
          <Link to={shellPaths.contact}>Kontakt</Link>
          <Link to={shellPaths.about}>Om Filmhold</Link>
          <Link to={shellPaths.privacy}>Privatliv</Link>
          <Link to={shellPaths.terms}>Vilkår</Link>
          <a href={socialUrl} rel="noreferrer">
            Find os på {new URL(socialUrl).hostname.replace(/^www\./, '')}
            <Icon name="external" />
          </a>
        </nav>
      </Container>
    </footer>
  );
}
