import type { DemoProduction } from './production.ts';

export const shortFilms = {
  mothersRoom: {
    title: 'Mors værelse',
    by: 'signe',
    location: 'Hovedstaden',
    description:
      'Kortfilm om en søn, der har én eftermiddag til at tømme en plejebolig. Ét rum, to skuespillere og fire optagedage. Fast honorar til alle.',
    positions: {
      fotograf: 'Faste indstillinger og lys fra ét vindue.',
      klipper: 'Tre ugers klip, gerne hjemmefra.',
      scenograf: 'Et helt liv på 24 kvadratmeter.',
    },
    picture: ['room', 'golden'],
  },
  harvest: {
    title: 'Høstnat',
    by: 'oskar',
    location: 'Midtjylland',
    description:
      'Novellefilm om den sidste høst på en slægtsgård, fortalt af den datter, der ikke vil overtage den. Otte dage, hvor vi følger solen.',
    positions: {
      fotograf: 'Vi optager på 16 mm.',
      'b-tonemester': 'Lange scener i åbent land.',
      produktionsassistent: 'Gerne med traktorkørekort.',
    },
    picture: ['fields', 'golden'],
  },
  blueHour: {
    title: 'Den blå time',
    by: 'oskar',
    location: 'Hovedstaden',
    description:
      'Afgangsfilm om to cykelbude, der krydser hinanden hver nat uden at standse. Ulønnet, men med god mad, transport og materiale til dit showreel.',
    positions: {
      belyser: 'Små lamper på batteri.',
      runner: 'Ladcykel stilles til rådighed.',
      colorist: 'To dage, når klippet er låst.',
    },
    picture: ['harbour', 'night'],
  },
  deer: {
    title: 'Hjorten',
    by: 'karim',
    location: 'Nordjylland',
    description:
      'Kort thriller i sort-hvid. En jæger skyder forkert i morgentågen og har en time til at beslutte, hvad han så. Fem optagedage.',
    positions: {
      tonemester: 'Næsten ingen dialog, så hvert skridt tæller.',
      stillfotograf: 'To dage, til plakat og presse.',
    },
    picture: ['forest', 'silver'],
  },
  dance: {
    title: 'Sidste dans i forsamlingshuset',
    by: 'birgitte',
    location: 'Sydjylland',
    description:
      'Kortfilm i én ubrudt indstilling om et sølvbryllup, hvor alle undtagen gommen ved besked. Tre prøvedage og to optagedage.',
    positions: {
      grip: 'Kran og kørsel i samme bevægelse.',
      instruktoerassistent: 'Tres statister, der skal ramme deres mærke.',
      kostumier: 'Festtøj fra 1994.',
    },
    picture: ['stage', 'golden'],
  },
  signal: {
    title: 'Dårlig forbindelse',
    by: 'oskar',
    location: 'Fyn',
    description:
      'Studenterfilm om en telefonsælger, der ved en fejl ringer til sig selv om tyve år. Ulønnet weekendprojekt med plads til at prøve noget nyt.',
    positions: {
      manuskriptforfatter: 'Sparring på sidste gennemskrivning.',
      lyddesigner: 'Halvdelen af filmen er en stemme i røret.',
    },
  },
  letters: {
    title: 'Breve til Ingeborg',
    by: 'karim',
    location: 'Sjælland',
    description:
      'Poetisk kortfilm bygget på en kasse breve, der aldrig blev sendt. Optagelserne er i hus, og nu mangler vi dem, der gør filmen færdig.',
    positions: {
      komponist: 'Klaver eller strygere, cirka ni minutter.',
      colorist: 'Nyt materiale skal møde gammel smalfilm.',
    },
    picture: ['room', 'night'],
  },
  crows: {
    title: 'Kragetræet',
    by: 'signe',
    location: 'Sjælland',
    description:
      'Børnefilm på tyve minutter om en pige, der nægter at komme ned fra det træ, som skal fældes på mandag. Seks dage i skoleferien.',
    positions: {
      caster: 'To børn på 9 til 11 år.',
      belyser: 'Dagslys, sejl og spejle.',
      fotograf: 'Du er tryg ved at arbejde i højden.',
    },
    picture: ['fields', 'dawn'],
  },
} satisfies Record<string, DemoProduction>;
