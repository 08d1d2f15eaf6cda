import type { DemoProduction } from './production.ts';

export const featuresAndSeries = {
  lastFerry: {
    title: 'Sidste færge hjem',
    by: 'signe',
    location: 'Fyn',
    description:
      'Spillefilm om to søstre, der mødes på færgen for første gang i elleve år, med deres fars urne i en sportstaske.\n\nVi har 28 optagedage i Det Sydfynske Øhav, heraf ni til søs. Holdet bor samlet på land, og alle er på overenskomst.',
    positions: {
      fotograf: 'Håndholdt og mest i naturligt lys. Du skal kunne tåle søgang.',
      tonemester: 'Megen dialog i blæst og motorstøj.',
      scripter: 'Hele filmen foregår på ét døgn, så kontinuiteten er alt.',
      runner: 'Kørekort er et krav.',
    },
    picture: ['ferry', 'dusk'],
  },
  nightShift: {
    title: 'Nattevagt på Amager',
    by: 'karim',
    location: 'Hovedstaden',
    description:
      'Dramaserie i seks afsnit om en ambulanceredder, der begynder at genkende adresserne, før alarmen går.\n\nElleve ugers optagelser, de fleste om natten. Vi holder weekenderne fri.',
    positions: {
      belysningsmester: 'Store natteeksteriører og kørescener.',
      instruktoerassistent: '2. AD med styr på statister og dagsedler.',
      sminkoer: 'Erfaring med sår og skader.',
      dit: 'To kameraer, daglige prøver til klip.',
    },
    picture: ['closeUp', 'neon'],
    featured: true,
  },
  lighthouse: {
    title: 'Fyrpasserens datter',
    by: 'birgitte',
    location: 'Nordjylland',
    description:
      'Historisk drama fra vinteren 1921, hvor en ung kvinde holder fyret tændt og sin fars død hemmelig.\n\nSeks uger ved vestkysten og to i studie. Rejse og ophold er betalt.',
    positions: {
      scenograf: 'Fyrmesterboligen bygges i studie.',
      kostumier: 'Uld, olietøj og mange dubletter.',
      rekvisitoer: 'Petroleumslamper, der skal virke.',
    },
    picture: ['dunes', 'mist'],
    featured: true,
  },
  beech: {
    title: 'Under bøgene',
    by: 'signe',
    location: 'Sjælland',
    description:
      'Folkegyser om en skovfoged, der finder sit eget navn skåret i et to hundrede år gammelt træ. Fire uger i skoven, med base på en nedlagt efterskole.',
    positions: {
      belysningsmester: 'Tåge, måneskin og lange kabeltræk.',
      lyddesigner: 'Skoven skal have sin egen stemme.',
      klipper: 'Du klipper sideløbende med optagelserne.',
    },
    picture: ['forest', 'moss'],
    featured: true,
  },
  route: {
    title: 'Rute 11',
    by: 'karim',
    location: 'Sydjylland',
    description:
      'Roadmovie om en pensioneret kørelærer og hans dårligste elev, der skal nå grænsen før solopgang. Lille hold, tre biler og 22 optagedage.',
    positions: {
      grip: 'Bilrig og lavlader.',
      'location-manager': 'Du kender marsken og dens lodsejere.',
      'b-fotograf': 'Fokus på fuld åbning i mørke.',
    },
    picture: ['road', 'ember'],
  },
  heirs: {
    title: 'Arvingerne fra Kanalgade',
    by: 'birgitte',
    location: 'Hovedstaden',
    description:
      'Komedieserie om fire fremmede, der arver hver sin etage i det samme skæve hus. Anden sæson optages over fjorten uger, mest i studie.',
    positions: {
      produktionskoordinator: 'Kontrakter, transport og overblik.',
      indspilningsleder: 'Fast dekoration med to kameraer.',
      'av-assistent': 'Monitorer og afspilning på settet.',
    },
    picture: ['harbour', 'dusk'],
  },
  winterBath: {
    title: 'Vinterbaderne',
    by: 'oskar',
    location: 'Bornholm',
    description:
      'Varm komedie om en badeklub, der besætter sin egen bro, da kommunen vil rive den ned. Fem uger på øen med et ensemble på tolv.',
    positions: {
      'line-producer': 'Budgettet er lagt, planen er ikke.',
      sminkoer: 'Sminke, der holder til saltvand.',
      caster: 'Lokale biroller over 65 år.',
    },
    picture: ['dunes', 'dawn'],
  },
  december: {
    title: 'Nissen i 4. sal',
    by: 'birgitte',
    location: 'Midtjylland',
    description:
      'Julekalender i 24 afsnit om en nisse, der flytter med, da gården bliver solgt og familien rykker i lejlighed. Vi optager med børn, så dagene er korte.',
    positions: {
      rekvisitoer: 'Alt skal findes i to størrelser.',
      'vfx-artist': 'Skalering og oprydning i cirka 300 skud.',
      komponist: 'Titelsang og underlægning.',
    },
  },
} satisfies Record<string, DemoProduction>;
