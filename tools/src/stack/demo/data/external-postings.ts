import type { DemoProduction } from './production.ts';

export const externalPostings = {
  marsh: {
    title: 'Marsken',
    by: { name: 'Helle Brinkgaard', company: 'Tidevand Film', email: 'tidevand@example.org' },
    location: 'Sydjylland',
    description:
      'Krimiserie i otte afsnit, hvor ebben blotlægger en bil, der har været meldt savnet siden 1998. Optagelserne varer fem måneder.',
    positions: {
      'location-manager': 'Tidevandstabellen styrer planen.',
      scripter: 'To tidsplaner, der spejler hinanden.',
      belyser: 'Hele perioden eller i blokke.',
    },
    picture: ['road', 'night'],
  },
  summer: {
    title: 'Sommeren uden voksne',
    by: { name: 'Tobias Egelund', company: 'Papirmåne Pictures', email: 'papirmaane@example.org' },
    location: 'Sjælland',
    description:
      'Ungdomsfilm om fem venner, et lånt sommerhus og en løgn, der vokser. Syv uger ved kysten med mange debutanter foran kameraet.',
    positions: { produktionsassistent: 'Du tager dig af de unge skuespillere.', kostumier: 'Nutid, mest genbrug.' },
    picture: ['dinghy', 'dawn'],
  },
  zero: {
    title: 'Sektor Nul',
    by: { name: 'Nadia Kornerup', company: 'Nordlys Fiktion', email: 'nordlys@example.org' },
    location: 'Midtjylland',
    description:
      'Pilot til en science fiction-serie om det sidste kraftværk i et mørklagt Jylland. Ti optagedage og tre måneders efterarbejde.',
    positions: { 'vfx-artist': 'Udvidelser af landskab og himmel.', scenograf: 'Fremtid bygget af landbrugsmaskiner.' },
    picture: ['turbines', 'ember'],
  },
  portrait: {
    title: 'Portræt af en sufflør',
    by: { name: 'Aksel Munkholm', company: 'Kulisse Dokumentar', email: 'kulisse@example.org' },
    location: 'Hovedstaden',
    description:
      'Kort dokumentar om en kvinde, der har hvisket replikker i 41 år og nu skal holde sin egen afskedstale. Seks dage bag scenen.',
    positions: {
      'b-tonemester': 'Meget svage stemmer, meget tæt på.',
      producer: 'Medproducer til den sidste finansiering.',
    },
    picture: ['closeUp', 'silver'],
  },
  trolls: {
    title: 'Troldeskoven',
    by: { name: 'Rikke Damsbo', company: 'Lille Ugle Film', email: 'lilleugle@example.org' },
    location: 'Bornholm',
    description:
      'Familiefilm med dukker i fuld størrelse, optaget mellem klipper og graner. Holdet indkvarteres på øen i seks uger.',
    positions: { rekvisitoer: 'Du passer og reparerer dukkerne.', runner: 'Gerne bosat på øen.' },
    picture: ['forest', 'dusk'],
  },
  quiz: {
    title: 'Quizprogram søger studiehold',
    by: { name: 'Morten Hvidkær', company: 'Studie Syv', email: 'studiesyv@example.org' },
    location: 'Fyn',
    description:
      'Tyve programmer optages på to uger foran et publikum. Faste dage, fast studie og mulighed for flere sæsoner.',
    positions: { indspilningsleder: 'Erfaring med flerkamera.', 'av-assistent': 'Skærme og grafik i studiet.' },
  },
} satisfies Record<string, DemoProduction>;
