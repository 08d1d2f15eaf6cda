import * as pages from '@filmhold/contracts/common/pages';
import { Prose } from '@filmhold/ui/page.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { TitledPage } from '@filmhold/web-kit/titled-page.tsx';
import type { ReactNode } from 'react';
import { Operator } from '../privacy/operator.tsx';
import { shellPaths } from '../site.ts';

export default function TermsPage(): ReactNode {
  return (
    <TitledPage
      width="text"
      eyebrow="Spilleregler"
      title="Vilkår"
      lead="Filmhold er en gratis opslagstavle. Her står, hvad du kan regne med fra os, og hvad vi regner med fra dig."
    >
      {' '}
      <Prose>
        <h2 id="hvem">Hvem er vi?</h2>
        <Operator />
        <p>
          Vi er hverken arbejdsgiver eller part i jeres aftaler. Løn, rettigheder og forsikring aftaler I selv. Vi læser
          ikke opslagene, før de bliver vist, og vi kan ikke love, at siden altid er oppe.
        </p>
        <h2 id="profil">Din profil</h2>
        <p>
          Brug dit eget navn og din egen email, og hold din kode for dig selv. Du kan når som helst slette profilen.
          Under <Link to={pages.privacy}>Privatliv</Link> kan du læse, hvad vi gemmer.
        </p>
        <h2 id="indhold">Det, du lægger op</h2>
        <p>Det er stadig dit. Du giver os lov til at gemme det og vise det til dem, det er beregnet til.</p>
        <ul>
          <li>Slå kun rigtige produktioner op, vær ærlig om lønnen, og kræv aldrig betaling af en ansøger.</li>
          <li>Brug kun tekst og billeder, du har ret til at bruge.</li>
          <li>Ulovligt indhold, diskrimination, chikane, svindel og spam hører ikke til her.</li>
          <li>Sæt kun folk på dit hold som gæster, når I har en aftale.</li>
          <li>Brug kun ansøgninger til at sætte holdet, og slet det, du har hentet, når du er færdig med det.</li>
        </ul>
        <h2 id="lukning">Når et opslag lukker</h2>
        <p>
          Et opslag lukker, når du lukker det, alle stillinger er besat, eller fristen er udløbet. Har det ingen frist,
          spørger vi efter 60 dage, om det stadig er åbent, og lukker det, hvis du ikke svarer. Ansøgere, der stadig
          venter, får besked fra os, når stillingen har været besat eller lukket i to uger, eller når opslaget slettes.
        </p>
        <h2 id="moderation">Hvis noget er galt</h2>
        <p>
          Alle kan bruge „Anmeld opslag“, også uden en profil. En administrator tager stilling, og du får svar på mail.
          Fjerner vi et anmeldt opslag, får den, der slog det op, vores begrundelse. I en samtale kan du blokere den
          anden, og så kan I ikke skrive til hinanden.
        </p>
        <p>
          Bryder du vilkårene, kan vi suspendere din profil. Så kan du ikke logge ind, og dine opslag bliver skjult. Er
          du uenig i en afgørelse, eller vil du have dine data udleveret eller slettet imens, så{' '}
          <Link to={shellPaths.contact}>skriv til os</Link>.
        </p>
        <h2 id="lov">Lovvalg</h2>
        <p>Dansk ret gælder, og vilkårene begrænser ikke de rettigheder, loven giver dig.</p>
      </Prose>
    </TitledPage>
  );
}
