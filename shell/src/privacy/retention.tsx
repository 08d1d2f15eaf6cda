import type { ReactNode } from 'react';
import { readSite } from '../read-site.ts';

function period(amount: number, unit: 'month' | 'day' | 'hour'): string {
  return amount.toLocaleString('da-DK', { style: 'unit', unit, unitDisplay: 'long' });
}

export function Retention(): ReactNode {
  const { applicationMonths, unverifiedAccountDays, unusedUploadHours } = readSite().retention;
  const months = period(applicationMonths, 'month');
  return (
    <>
      <h2 id="hvor-laenge">Hvor længe gemmer vi det?</h2>
      <ul>
        <li>
          Opslag, jobagenter og din profilside bliver, til du sletter dem. Beskeder bliver, til du sletter din profil.
        </li>
        <li>Ansøgninger og deres CV’er slettes {months} efter, at produktionen er lukket.</li>
        <li>
          Tilbud, holdlister med gæster og fravær, og beskeder til holdet slettes samtidig, men holdet tidligst efter
          sin sidste arbejdsdag.
        </li>
        <li>
          Aftrykket af en gæsts email slettes et år efter den sidste mail. Har gæsten stoppet sine mails, bliver det, så
          vi kan overholde det.
        </li>
        <li>
          At du var hyret, med stilling, titel og dage, husker vi, til du eller produktionen bliver slettet. Er jobbet
          blevet til en credit, er den din: den bliver, også når produktionen skjules eller slettes, til du sletter din
          profil. Den forsvinder dog, hvis hyringen trækkes tilbage eller fortrydes, eller en administrator fjerner
          opslaget.
        </li>
        <li>En profil, hvis email ikke bliver bekræftet, slettes efter {period(unverifiedAccountDays, 'day')}.</li>
        <li>Et billede eller CV slettes, når det har været ubrugt i {period(unusedUploadHours, 'hour')}.</li>
        <li>En anmeldelse slettes {months} efter, at den er afgjort.</li>
        <li>Teksten i en mail slettes, når den er sendt. At den er sendt, husker vi i 30 dage.</li>
        <li>Tekniske kopier af det, du har gjort på siden, slettes normalt efter tre dage.</li>
        <li>
          Administratorernes log har ingen udløbsdato. Har vi rettet dit navn, står det gamle i loggen, til du sletter
          din profil.
        </li>
      </ul>
    </>
  );
}
