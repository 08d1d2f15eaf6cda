import type { ReactNode } from 'react';

export function StoredData(): ReactNode {
  return (
    <>
      <h2 id="hvad">Hvad gemmer vi, og hvem ser det?</h2>
      <ul>
        <li>
          <strong>Din profil:</strong> navn, email, hvornår du har logget ind, og et aftryk af din kode, aldrig selve
          koden. Der er ingen offentlig profilside. Dit navn ses af dem, du søger hos, skriver med eller deler en
          produktion med.
        </li>
        <li>
          <strong>Dine opslag:</strong> tekst og billede er offentlige, også for søgemaskiner, medmindre du vælger »Ikke
          offentlig«. Vi fjerner sted og andre skjulte data fra billedet. Inviterer du en kollega, gemmer vi
          vedkommendes email sammen med invitationen.
        </li>
        <li>
          <strong>Dine ansøgninger:</strong> besked, kontaktinformation, CV og svar. De ses af dig, af producenten og af
          de kolleger, produktionen er delt med. De kan skrive interne noter og hente en holdliste.
        </li>
        <li>
          <strong>Tilbud:</strong> dage, løn, besked og svar, og den email eller det navn, afsenderen har skrevet. De
          ses af modtageren, af dem, der står for produktionen, og af den, der har linket. Siger du nej til flere
          tilbud, gemmer vi et aftryk af din email, så vi kan overholde det.
        </li>
        <li>
          <strong>Dine job:</strong> de aftalte dage og lønnen, og hvilke beskeder til holdet du har bekræftet. Resten
          af holdet ser dit navn, din stilling og dine dage, og kun din kontaktinformation, hvis du deler den.
          Produktionen kan også skrive navn og telefonnummer på folk, den har booket uden for Filmhold. Den, der har dit
          kalenderlink, kan se dine dage.
        </li>
        <li>
          <strong>Dine beskeder:</strong> de ses af ansøgeren og af dem, der står for produktionen. Vi gemmer også, hvad
          du har læst, og hvem du har blokeret.
        </li>
        <li>
          <strong>Dine jobagenter og mailvalg:</strong> dem ser kun du.
        </li>
        <li>
          <strong>Anmeldelser:</strong> navn, email og begrundelse ses af administratorerne. Den, der har lavet
          opslaget, får ikke at vide, hvem du er.
        </li>
        <li>
          <strong>Eksterne opslag:</strong> producentens kontaktoplysninger ses af alle, der er logget ind, mens
          opslaget er åbent.
        </li>
        <li>
          <strong>Kontaktformularen:</strong> det, du skriver, bliver sendt til os som en mail.
        </li>
        <li>
          <strong>Teknik:</strong> vi tæller kortvarigt forsøg fra din IP-adresse for at bremse misbrug. Driftsloggen
          viser, hvad der er hentet hvornår, men hverken IP-adresse eller det, du skriver.
        </li>
      </ul>
      <p>
        Administratorer kan finde en profil og se navn og email, men aldrig andres CV’er eller samtaler. Når de griber
        ind, gemmer vi, hvem der gjorde hvad og hvorfor. De, der passer vores servere og sender vores mails, har teknisk
        adgang til de data, de håndterer.
      </p>
    </>
  );
}
