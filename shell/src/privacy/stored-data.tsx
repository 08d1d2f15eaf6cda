import type { ReactNode } from 'react';

export function StoredData(): ReactNode {
  return (
    <>
      <h2 id="hvad">Hvad gemmer vi, og hvem ser det?</h2>
      <ul>
        <li>
          <strong>Din profil:</strong> navn, email, hvornår og med hvilken slags browser du har logget ind, og et aftryk
          af din kode, aldrig selve koden. Bruger du totrinslogin, gemmer vi også nøglen til det. Dit navn ses af dem,
          du søger hos, skriver med, sender tilbud til eller deler en produktion eller et hold med.
        </li>
        <li>
          <strong>Din profilside</strong> findes kun, hvis du laver en. Du vælger, om navn, fag, portræt, tekst, links
          og credits kan ses af dem, du søger hos, af alle, der er logget ind, eller af alle, også søgemaskiner.
          Kontaktinformation og CV står aldrig på den. Et job bliver til en credit på siden, når det er udført, og du
          kan skjule hver enkelt.
        </li>
        <li>
          <strong>Om du er ledig:</strong> står du under Folk, kan andre, der er logget ind, se, om du er ledig på
          bestemte dage. Dem, du søger hos eller har været hyret af, kan se det for de dage, de vil booke dig, også uden
          en profilside. Ingen får at vide hvorfor eller for hvem.
        </li>
        <li>
          <strong>Når du hyrer:</strong> dine opslag viser, hvor længe du har været medlem, hvor meget du har slået op
          og hyret, og hvor mange der har fået svar. Dit navn står ved et opslag kun for dem, der må se din profilside.
          Det står også ved de credits, dine produktioner giver, og de bliver med titel og navn, selv om du siden
          skjuler eller sletter produktionen.
        </li>
        <li>
          <strong>Dine opslag:</strong> tekst og billede er offentlige, også for søgemaskiner, medmindre du vælger „Ikke
          offentlig“. Vi fjerner sted og andre skjulte data fra billedet. Inviterer du en kollega, gemmer vi
          vedkommendes email sammen med invitationen. Produktionens telefonnummer ses kun af holdet.
        </li>
        <li>
          <strong>Dine ansøgninger:</strong> besked, kontaktinformation, CV, dine kryds ved stillingens krav og svar. De
          ses af dig, af producenten og af de kolleger, produktionen er delt med. De kan skrive interne noter og hente
          en holdliste.
        </li>
        <li>
          <strong>Tilbud:</strong> dage, løn, besked og svar, og den email eller det navn, afsenderen har skrevet. De
          ses af modtageren, af dem, der står for produktionen, og af den, der har linket. Siger du nej til flere
          tilbud, gemmer vi et aftryk af din email, så vi kan overholde det.
        </li>
        <li>
          <strong>Dine job:</strong> de aftalte dage og lønnen, dit fravær, og hvilke beskeder til holdet du har fået og
          bekræftet. Resten af holdet ser dit navn, din stilling, dine dage og hvilke af dem du ikke kommer, og kun din
          kontaktinformation, hvis du deler den. En besked om fravær ses kun af dig og produktionen. Den, der har dit
          kalenderlink, kan se dine dage.
        </li>
        <li>
          <strong>Er du gæst,</strong> har en produktion sat dig på sit hold, uden at du har en profil. Vi gemmer det
          navn, telefonnummer og den email, produktionen eller du selv har givet os, hvem der tilføjede dig, og det
          samme om jobbet som ovenfor. Dine kontaktoplysninger og din løn ses af dem, der står for produktionen, og af
          den, der har dit link. På din side kan du få navn og kontaktoplysninger fjernet, og hver mail har et link, der
          stopper alle mails til dig som gæst. Til det gemmer vi et aftryk af din email, og produktionerne kan se, at du
          ikke får mails. Har du mistet dit link, så skriv til os.
        </li>
        <li>
          <strong>Dine beskeder:</strong> de ses af ansøgeren og af dem, der står for produktionen. Vi gemmer også, hvad
          du har læst, og hvem du har blokeret.
        </li>
        <li>
          <strong>Dine jobagenter, gemte opslag og valg af mails:</strong> dem ser kun du. Har du slået mails med
          beskeder til holdet fra, kan de produktioner, du er hyret på, dog se det.
        </li>
        <li>
          <strong>Anmeldelser:</strong> navn, email og begrundelse ses af administratorerne. Den, du anmelder, får ikke
          at vide, hvem du er.
        </li>
        <li>
          <strong>Eksterne opslag:</strong> producentens kontaktoplysninger ses af alle, der er logget ind, mens
          opslaget er åbent. De slettes, hvis producenten overtager opslaget.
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
