import { usePreloadedQuery } from '@filmhold/web-kit/preloaded-data.ts';
import { useParams } from '@filmhold/web-kit/shared.ts';
import styles from './item-page.module.css';

export default function ItemPage() {
  const { id = '' } = useParams();
  const { data } = usePreloadedQuery([id], 'GET /api/production/:id', { params: { id } });
  return (
    <h1 className={styles.item}>
      <img alt="" src="/billede.png" />
      {`One item: ${data ? data.production.title.trim() : 'none'}`}
    </h1>
  );
}
