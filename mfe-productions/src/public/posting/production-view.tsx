import { formatDay } from '@filmhold/contracts/common/days';
import * as pages from '@filmhold/contracts/production/pages';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { classNames } from '@filmhold/ui/class-names.ts';
import { Facts } from '@filmhold/ui/facts.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { UserText } from '@filmhold/ui/linked-text.tsx';
import { Page } from '@filmhold/ui/page.tsx';
import { Loading, Skeleton } from '@filmhold/ui/skeleton.tsx';
import { useBrowserValue } from '@filmhold/ui/use-browser-value.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { lazyComponent } from '@filmhold/web-kit/lazy-component.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { Picture } from '../../components/pictures/picture.tsx';
import { pictureSizes } from '../../components/pictures/sizes.ts';
import { ProductionBadges } from '../../components/production-badges.tsx';
import { shootDays } from '../../model/summaries.ts';
import { pathBackFrom } from '../way-back.ts';
import { Banners } from './banners.tsx';
import { OwnerRecord } from './owner-record.tsx';
import { Positions } from './positions.tsx';
import { ProducerContact } from './producer-contact.tsx';
import { ProductionButtons } from './production-buttons.tsx';
import styles from './production-view.module.css';
import { ReportButton } from './report-button.tsx';

const LONG_TITLE = 48;

const AdminPanel = lazyComponent('admin-panel', () => import('../../admin/moderation/admin-panel.tsx'), null);

const ProductionHeader = lazyComponent(
  'production-header',
  () => import('../../producer/production-page/production-header.tsx'),
  <Loading />,
);

export function ProductionView({ production }: { production: Production }): ReactNode {
  const { title, img, description, company, deadline, isAdminCreated, canManage } = production;
  const open = production.status === 'open';
  const { user } = useCurrentUser();
  const pathBack = useBrowserValue(() => pathBackFrom(production.id), pages.productions);
  return (
    <Page>
      {canManage && <ProductionHeader production={production} tab="Opslag" />}
      <Banners production={production} />
      <header className={classNames(styles.head, canManage && styles.managed)}>
        <div className={styles.titles}>
          {!canManage && (
            <>
              <Link to={pathBack} className={styles.back}>
                <Icon name="arrow-left" />
                Alle produktioner
              </Link>
              <h1 className={classNames(title.length > LONG_TITLE && styles.long)}>{title}</h1>
            </>
          )}
          <ProductionBadges production={production} />
          <ProductionButtons production={production} />
        </div>
        <Picture title={title} img={img} alt={`Billede fra ${title}`} sizes={pictureSizes.detail} eager uncropped />
      </header>
      <div className={styles.body}>
        <section className={styles.part}>
          <h2>Om produktionen</h2>
          <Facts
            layout="columns"
            facts={{
              Selskab: company,
              Optagelser: shootDays(production),
              Ansøgningsfrist: deadline && formatDay(deadline),
            }}
          />
          <UserText text={description} className={styles.description} />
          {user?.admin && <AdminPanel production={production} />}
        </section>
        <section className={styles.part}>
          <h2>{open ? 'Ledige stillinger' : 'Stillinger'}</h2>
          <Positions production={production} />
          {isAdminCreated && (open || canManage) && <ProducerContact production={production} />}
        </section>
      </div>
      <ReportButton productionId={production.id} />
      {/* The record arrives after the rest, so it stands last, where it moves nothing. */}
      {!isAdminCreated && <OwnerRecord id={production.id} />}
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
