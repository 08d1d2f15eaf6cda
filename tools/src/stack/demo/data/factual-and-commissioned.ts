import type { DemoProduction } from './production.ts';

export const factualAndCommissioned = {
  wind: {
    title: 'Vindens folk',
    by: 'birgitte',
    location: 'Midtjylland',
    description:
      'Dokumentar om en landsby, der er delt midt over af syv nye vindmøller. Vi følger begge sider gennem et år, tre dage om måneden.',
    positions: { fotograf: 'Tålmodig og god til mennesker.', tonemester: 'Borgermøder og køkkenborde.' },
    picture: ['turbines', 'dusk'],
  },
  cutter: {
    title: 'Den sidste kutter',
    by: 'signe',
    location: 'Nordjylland',
    description:
      'Dokumentar om en skipper, hans lærling og deres sidste sæson fra stranden. Vi har 140 timers materiale og leder efter filmen i det.',
    positions: {
      klipper: 'Seksten uger. Du har klippet lang dokumentar før.',
      komponist: 'Gerne med rødder i folkemusik.',
    },
    picture: ['cutter', 'silver'],
  },
  glass: {
    title: 'Musikvideo: Glashjerte',
    by: 'oskar',
    location: 'Hovedstaden',
    description:
      'Musikvideo til en debutsingle, optaget på én nat på et lukket spillested. Røg, modlys og fyrre dansende venner af bandet.',
    positions: {
      belysningsmester: 'Du kan programmere en lyspult.',
      sminkoer: 'Glimmer, og meget af det.',
      klipper: 'Fire dage i ugen efter.',
    },
    picture: ['stage', 'neon'],
  },
  bakery: {
    title: 'Reklame: Før byen vågner',
    by: 'karim',
    location: 'Fyn',
    description:
      'Reklamefilm for et lille bageri, fortalt fra klokken tre til den første kunde. To optagedage og fast dagshonorar.',
    positions: {
      instruktoer: 'Sans for hænder og håndværk.',
      produktionsassistent: 'Mødetid 02.30. Der er morgenbrød.',
    },
    picture: ['harbour', 'dawn'],
  },
  choir: {
    title: 'Koret',
    by: 'birgitte',
    location: 'Sydjylland',
    description:
      'Dokumentarserie i fire afsnit om et mandskor med ni medlemmer, der skal finde ti nye for at overleve. Vi optager hver tirsdag aften.',
    positions: { tonemester: 'Flersporsoptagelse af sang i kirkerum.', produktionsleder: 'Deltid gennem et halvt år.' },
    picture: ['room', 'mist'],
  },
  island: {
    title: 'Kampagne: Bliv vinteren over',
    by: 'karim',
    location: 'Bornholm',
    description:
      'Tre korte portrætter af tilflyttere, der blev, da turisterne rejste. Fem dage på øen med et hold på fire.',
    positions: { fotograf: 'Gerne med dronecertifikat.', stillfotograf: 'Portrætter til plakater.' },
    picture: ['dunes', 'ember'],
  },
  safety: {
    title: 'Undervisningsfilm om førstehjælp',
    by: 'birgitte',
    location: 'Midtjylland',
    description:
      'Tolv små film til erhvervsskoler, optaget på et værksted over en uge. Faste arbejdstider fra 8 til 16.',
    positions: { 'av-assistent': 'Teleprompter og monitor.', sminkoer: 'Troværdige, men ikke voldsomme skader.' },
  },
  session: {
    title: 'Livesession i Maskinhallen',
    by: 'oskar',
    location: 'Nordjylland',
    description:
      'En jazztrio spiller sit nye album igennem for hundrede gæster og fem kameraer. Én dag til opbygning og én til optagelse.',
    positions: { 'b-fotograf': 'Fokus på de to lange optikker.', dit: 'Fem kameraer på fælles tidskode.' },
    picture: ['stage', 'night'],
  },
} satisfies Record<string, DemoProduction>;
