import type { ApplicationStatus, Requirement } from '@filmhold/contracts/production/labels';
import type { RoleId } from '@filmhold/contracts/production/roles';
import { decidedApplications } from './decided-applications.ts';
import type { PersonName } from './people.ts';
import type { ProductionName } from './productions.ts';

export interface DemoApplication {
  by: PersonName;
  to: ProductionName;
  role: RoleId;
  message: string;
  resume?: 'file' | 'link';
  has?: Requirement[];
  /** The producer writes first, and then they take turns. */
  conversation?: string[];
  /** Someone who has withdrawn was hired first. */
  status?: ApplicationStatus;
  /** What the producer wrote with the decision. */
  answer?: string;
  note?: string;
}

const waitingApplications: DemoApplication[] = [
  {
    by: 'jonas',
    to: 'lastFerry',
    role: 'fotograf',
    resume: 'file',
    message:
      'Jeg er vokset op med færgen som skolebus og har fotograferet to kortfilm til søs. Håndholdt i naturligt lys er det, jeg helst laver.',
    status: 'shortlisted',
    note: 'Instruktørens favorit. Spørg til undervandshus.',
    conversation: [
      'Tak for din ansøgning, Jonas. Instruktøren har set dit showreel to gange. Har du tid til en kaffe i næste uge?',
      'Det var dejligt at høre! Jeg kan tirsdag og torsdag. Må jeg læse manus inden?',
      'Selvfølgelig, det kommer i aften. Skal vi sige torsdag kl. 10 på havnen?',
      'Torsdag kl. 10 er fint. Jeg tager nogle billeder med fra overfarten i vinterlys.',
    ],
  },
  {
    by: 'liv',
    to: 'lastFerry',
    role: 'fotograf',
    resume: 'link',
    message:
      'Jeg har været B-fotograf på fire spillefilm og er klar til min første som fotograf. Historien om de to søstre ramte mig.',
    note: 'Stærkt showreel. Tjek referencer.',
  },
  {
    by: 'amina',
    to: 'lastFerry',
    role: 'tonemester',
    has: ['ownKit'],
    resume: 'file',
    message: 'Jeg har otte års erfaring, eget udstyr og en hel kuffert med vindhætter. Jeg er ledig i hele perioden.',
    status: 'shortlisted',
    conversation: [
      'Hej Amina. Tror du, at vi kan redde dialogen på dækket, eller skal vi regne med eftersynk?',
      'Det meste kan reddes, hvis jeg må tale med kostumieren i god tid. Kan jeg komme med på en prøvetur?',
    ],
  },
  {
    by: 'mikkel',
    to: 'beech',
    role: 'belysningsmester',
    resume: 'file',
    message: 'Jeg har lyssat tre film i skov om natten og har en fast belyser og en lydsvag generator med.',
  },
  {
    by: 'frida',
    to: 'cutter',
    role: 'klipper',
    resume: 'link',
    message: 'Jeg har klippet tre lange dokumentarer og holder af at begynde med at se det hele, også det kedelige.',
    conversation: [
      'Hej Frida. Vil du se to timers råmateriale og fortælle os, hvad du lægger mærke til?',
      'Meget gerne. Send helst noget, I selv er i tvivl om.',
      'Så får du morgenen, hvor motoren ikke vil starte. God fornøjelse!',
    ],
  },
  {
    by: 'frida',
    to: 'mothersRoom',
    role: 'klipper',
    resume: 'file',
    message: 'Jeg har eget klipperum og tre ledige uger. Film, der tør blive i en pause, er mine yndlingsfilm.',
  },
  {
    by: 'jonas',
    to: 'harvest',
    role: 'fotograf',
    resume: 'link',
    message: 'Jeg har skudt tre film på 16 mm og kan låne et kamera, der lige har været til eftersyn.',
    conversation: [
      'Hej Jonas. Vi har råd til tyve ruller. Er det nok til otte dage?',
      'Ja, hvis vi prøver scenerne godt igennem først. Hvor langt er manus?',
      '24 sider. Kan du komme ud og se gården på søndag?',
    ],
  },
  {
    by: 'jonas',
    to: 'wind',
    role: 'fotograf',
    resume: 'file',
    message: 'Jeg bor en time fra landsbyen og kan rykke ud med kort varsel, når der sker noget.',
  },
  {
    by: 'mikkel',
    to: 'nightShift',
    role: 'belysningsmester',
    resume: 'link',
    message: 'Nat og kørescener er mit speciale. Jeg kan stille med et hold på tre.',
  },
  {
    by: 'amina',
    to: 'choir',
    role: 'tonemester',
    message: 'Jeg synger selv i kor og har optaget en del koncerter i kirker. Tirsdage passer mig godt.',
  },
];

export const applications = [...decidedApplications, ...waitingApplications];
