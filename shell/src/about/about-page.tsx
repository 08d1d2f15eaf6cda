import { Prose } from '@filmhold/ui/page.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { TitledPage } from '@filmhold/web-kit/titled-page.tsx';
import type { ReactNode } from 'react';
import { shellPaths } from '../site.ts';

export default function AboutPage(): ReactNode {
  return (
    <TitledPage
      width="text"
      eyebrow="Bag kameraet"
      title="Om Filmhold"
      lead="Ingen laver film alene. Filmhold er opslagstavlen, hvor produktioner og filmfolk i hele Danmark finder hinanden."
    >
      {' '}
      <Prose>
        <p>
          Mange hold bliver sat gennem dem, man kender i forvejen, og et godt opslag forsvinder hurtigt i et feed. Her
          står de ledige stillinger samlet ét sted, så du kan finde dem, uanset om det er din første kortfilm eller din
          tyvende spillefilm.
        </p>
        <h2 id="filmfolk">Når du søger arbejde</h2>
        <p>
          <Link to="/produktioner">Find en produktion</Link> efter fag og landsdel. Du kan kigge uden en profil. Når du
          vil søge, skriver du et par linjer og lægger dit CV eller et link til din showreel ved. Vil producenten høre
          mere, fortsætter I samtalen under Beskeder.
        </p>
        <h2 id="producenter">Når du mangler folk</h2>
        <p>
          <Link to="/produktioner/opret">Slå din produktion op</Link> med et billede og de stillinger, du skal have
          besat. Ansøgningerne ligger samlet under hver stilling, og du skriver direkte til dem, du vil møde.
        </p>
        <h2 id="eksterne-opslag">Eksterne opslag</h2>
        <p>
          Nogle opslag har vi lagt op på vegne af en producent. De er mærket „Eksternt opslag“. Log ind for at se
          kontaktoplysningerne, og søg direkte hos producenten.
        </p>
        <h2 id="pris">Hvad koster det?</h2>
        <p>
          Ingenting, hverken at slå op eller at søge. Løn og vilkår aftaler I selv med hinanden, og det er altid en god
          idé at få aftalen på skrift før første optagedag.
        </p>
        <h2 id="dine-oplysninger">Dine oplysninger</h2>
        <p>
          Et CV, du lægger op, kan kun åbnes af dig og af de producenter, du har sendt det til. Vi har hverken reklamer
          eller sporing, og vi bruger kun cookies til dit login. Derfor møder du heller ikke et cookiebanner. Læs mere
          under <Link to={shellPaths.privacy}>Privatliv</Link>.
        </p>
        <p>
          Mangler du noget, eller har du set et opslag, der ikke hører til her?{' '}
          <Link to={shellPaths.contact}>Skriv til os</Link>.
        </p>
      </Prose>
    </TitledPage>
  );
}
