import type { Production } from '@filmhold/contracts/calls/production-reply';
import { classNames } from '@filmhold/ui/class-names.ts';
import { Icon } from '@filmhold/ui/icon.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { Page } from '@filmhold/ui/page.tsx';
import { Loading, Skeleton } from '@filmhold/ui/skeleton.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { Link, useLocation } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { ProductionBadges } from '../catalogue/production-badges.tsx';
import { Picture } from '../pictures/picture.tsx';
import { FeatureButton } from './feature-button.tsx';
import { Positions } from './positions.tsx';
import { ProducerContact } from './producer-contact.tsx';
import styles from './production-view.module.css';

const LONG_TITLE = 48;

export function ProductionView({ production }: { production: Production }): ReactNode {
  const { title, img, description, isAdminCreated } = production;
  const { user } = useCurrentUser();
  const arrival = useLocation().state as { created?: true } | null;
  return (
    <Page>
      {arrival?.created && <Notice tone="success">Produktion oprettet!</Notice>}
      <header className={styles.head}>
        <div className={styles.titles}>
          <Link to="/produktioner" className={styles.back}>
            <Icon name="arrow-left" />
            Alle produktioner
          </Link>
          <h1 className={classNames(title.length > LONG_TITLE && styles.long)}>{title}</h1>
          <ProductionBadges production={production} />
        </div>
        <Picture
          title={title}
          img={img}
          alt={`Billede fra ${title}`}
          sizes="(min-width: 64rem) 43rem, 92vw"
          eager
          uncropped
        />
      </header>
      <div className={styles.body}>
        <section className={styles.part}>
          <h2>Om produktionen</h2>
          <p className={classNames('user-text', styles.description)}>{description}</p>
          {user?.admin && <FeatureButton production={production} />}
        </section>
        <section className={styles.part}>
          <h2>Ledige stillinger</h2>
          <Positions production={production} />
          {isAdminCreated && <ProducerContact production={production} />}
        </section>
      </div>
    </Page>
  );
}

export function ProductionSkeleton(): ReactNode {
  return (
    <Page>
      <Loading label="Henter produktionen…" className={classNames(styles.head, styles.waiting)}>
        <span className={styles.titles}>
          <Skeleton shape="block" />
          <Skeleton shape="heading" />
        </span>
        <Skeleton shape="picture" />
      </Loading>
    </Page>
  );
}
