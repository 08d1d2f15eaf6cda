import * as pages from '@filmhold/contracts/common/pages';
import { Prose } from '@filmhold/ui/page.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { TitledPage } from '@filmhold/web-kit/titled-page.tsx';
import type { ReactNode } from 'react';
import { Operator } from './operator.tsx';
import { Retention } from './retention.tsx';
import { Rights } from './rights.tsx';
import { StoredData } from './stored-data.tsx';

export default function PrivacyPage(): ReactNode {
  return (
    <TitledPage
      width="text"
      eyebrow="Dine oplysninger"
      title="Privatliv"
      lead="Vi gemmer det, der skal til, for at du kan finde et hold eller et job. Vi sælger intet, viser ingen reklamer og sporer dig ikke."
    >
      {' '}
      <Prose>
        <h2 id="dataansvarlig">Hvem er dataansvarlig?</h2>
        <Operator />
        <StoredData />
        <h2 id="hvorfor">Hvorfor må vi det?</h2>
        <p>
          Din profil og det, du lægger op, behandler vi for at levere den tjeneste, du har bedt om under vores{' '}
          <Link to={pages.terms}>vilkår</Link> (databeskyttelsesforordningens artikel 6, stk. 1, litra b). Eksterne
          opslag, gæster på et hold, anmeldelser, henvendelser og værn mod misbrug bygger på vores legitime interesse i
          en nyttig og tryg side (litra f). Det er mennesker, der vælger, hvem der bliver hyret. Vi laver ingen
          profilering.
        </p>
        <h2 id="cookies">Cookies og din browser</h2>
        <p>
          Vi sætter først cookies, når du bekræfter din email eller logger ind. De er alle nødvendige, så der er intet
          cookiebanner.
        </p>
        <ul>
          <li>En holder dig logget ind: til du logger ud, har været væk i 30 dage, eller der er gået 90 dage.</li>
          <li>
            En genkender din browser i et år, så fremmede hverken kan udgive sig for dig eller låse dig ude ved at gætte
            på din kode.
          </li>
          <li>En husker, at du har logget ud, indtil det er nået frem til os.</li>
        </ul>
        <p>
          Tekst og CV, du ikke har sendt endnu, ligger som kladde i din egen browser sammen med din profils id, så ingen
          andre får den vist. En kladde udløber efter 30 dage og fjernes, når du logger ud. Er du ikke logget ind, kan
          alle, der bruger browseren, se den i et døgn. Så udløber den, medmindre du har oprettet en profil. I så fald
          gemmes den sammen med din email og vises kun for dig, når du logger ind. Siden henter intet fra andre
          netsteder.
        </p>
        <Retention />
        <Rights />
      </Prose>
    </TitledPage>
  );
}
