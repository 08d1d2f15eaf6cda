import * as pages from '@filmhold/contracts/mail/pages';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { shellPaths } from '../site.ts';

export function Rights(): ReactNode {
  return (
    <>
      <h2 id="rettigheder">Det bestemmer du selv</h2>
      <ul>
        <li>
          <strong>Hent det hele.</strong> Under <Link to="/profil/rediger#dine-data">Rediger profil</Link> får du dine
          oplysninger og filer som én ZIP-fil. Producenters interne noter er ikke med.
        </li>
        <li>
          <strong>Slet din profil</strong> samme sted. Så sletter vi også din profilside og dine produktioner,
          ansøgninger, filer og jobagenter. I andres samtaler står du som „Ukendt bruger“, og dine beskeder mister deres
          tekst. De credits, dine produktioner har givet, bliver hos holdet med titel, men uden dit navn. Af dig er der
          kun et nummer uden navn tilbage, som sikrer, at intet dukker op igen.
        </li>
        <li>
          <strong>Vælg dine mails</strong> under <Link to={pages.mailChoices}>Rediger profil</Link>, eller afmeld dem
          med linket i mailen.
        </li>
        <li>
          <strong>Få rettet navn eller email</strong> ved at <Link to={shellPaths.contact}>skrive til os</Link>. Skriv
          også, hvis du vil gøre indsigelse, have behandlingen begrænset eller have indsigt i mere end det, du kan
          hente.
        </li>
      </ul>
      <p>
        En sletning når ikke de mails, der er sendt, eller de filer, en producent har hentet. Dine oplysninger kan også
        ligge i en ældre sikkerhedskopi, til den bliver slettet. Bliver kopien taget i brug, sletter vi dig igen.
      </p>
      <h2 id="klage">Vil du klage?</h2>
      <p>
        Skriv gerne til os først. Du kan altid klage til{' '}
        <a href="https://www.datatilsynet.dk" rel="noreferrer">
          Datatilsynet
        </a>
        .
      </p>
    </>
  );
}
