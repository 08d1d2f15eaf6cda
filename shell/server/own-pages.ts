import { callUrl } from '@filmhold/contracts/common/call-address';
import type { PageHead } from '@filmhold/contracts/common/page-head';
import { shellPaths } from '../src/site.ts';

const texts: Record<string, [title: string, description: string]> = {
  [shellPaths.about]: ['Om Filmhold', 'Opslagstavlen, hvor produktioner og filmfolk i hele Danmark finder hinanden.'],
  [shellPaths.contact]: ['Kontakt', 'Skriv til Filmhold med et spørgsmål, en idé eller et opslag.'],
  [shellPaths.privacy]: [
    'Privatliv',
    'Hvad Filmhold gemmer om dig, hvor længe, og hvordan du henter eller sletter det.',
  ],
  [shellPaths.terms]: ['Vilkår', 'Hvad du kan regne med fra Filmhold, og hvad vi regner med fra dig.'],
};

/** The head of one of the shell's own pages. */
export function ownHead(publicUrl: string, path: string): PageHead | undefined {
  if (!texts[path]) return undefined;
  const [title, description] = texts[path];
  const sharePicture = publicUrl + callUrl('GET /api/pages/card.png');
  return { title, description, canonical: publicUrl + path, indexable: true, sharePicture, firstData: {} };
}
