import { Banner } from '@filmhold/ui/banner.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import styles from './applicant-card.module.css';

/** The pages are limited, because each is a bitmap and a phone has little memory. */
const MAX_PAGES = 8;

export function PdfPages({ url, label }: { url: string; label: string }): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const [pageCount, setPageCount] = useState<number | 'failed'>();

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    function add(canvas: HTMLCanvasElement, page: number, total: number): void {
      Object.assign(canvas, { className: styles.preview, role: 'img', ariaLabel: `${label}, side ${page}` });
      container.current?.append(canvas);
      setPageCount(total);
    }
    import('./draw-pdf.ts')
      .then(({ drawPdf }) => drawPdf(url, MAX_PAGES, signal, add))
      .catch(() => signal.aborted || setPageCount('failed'));
    return () => controller.abort();
  }, [url, label]);

  return (
    <>
      {pageCount === undefined && <Loading label="Henter CV…" />}
      <div ref={container} className={styles.pages} />
      {pageCount === 'failed' && <Banner tone="error">CV’et kan ikke vises her. Hent det i stedet.</Banner>}
      {Number(pageCount) > MAX_PAGES && <Banner>Hent CV’et for at se alle {pageCount} sider.</Banner>}
    </>
  );
}
