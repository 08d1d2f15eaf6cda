/** Seeded postings are put together from these parts, which are invented and model-written. */
const list = (words: string): string[] => words.split(', ');

export const titleBeginnings = list(
  'Vinter, Sommer, Nat, Morgen, Hav, Skov, By, Ø, Storm, Måne, Salt, Glas, Jern, Sne, Tåge, Fjord, Mark, Regn, Støv, Guld',
);
export const titleEndings = list(
  'lys, børn, vagten, rejsen, sange, drømme, huset, skygger, dansen, breve, løftet, gæsten, fuglene, spor, hjertet, kysten',
);
export const places = list(
  'København, Århus, Odense, Aalborg, Esbjerg, Rønne, Skagen, Ærø, Roskilde, Viborg, Svendborg, Helsingør, Thy, Møn, Ribe, Samsø',
);
export const people = list(
  'to søstre, en pensioneret fisker, en ung bokser, en landlæge, et amatørkor, en nattevagt, tre brødre, en bager, en skoleklasse, en togfører, en enke, et håndboldhold, en dykker, en præst',
);
export const plots = list(
  'arver et forfaldent badehotel, leder efter en forsvunden hund, åbner en café, øver til en sidste koncert, bygger en båd, finder en kasse smalfilm, strander på en færge, flytter hjem igen, stiller op til byrådet, gemmer på en hemmelighed, passer et fyrtårn',
);
export const practicalities = [
  'Vi optager mest om natten, med håndholdt kamera.',
  'Holdet er lille, og alle spiser frokost sammen.',
  'Transport og overnatning er dækket.',
  'Manuskriptet er færdigt, og castingen er i gang.',
  'Det er en fordel, hvis du har kørekort.',
  'Udstyret er lejet og står klar fra første dag.',
  'Der er prøver ugen før optagelserne.',
  'Efterarbejdet foregår i løbet af foråret.',
  'Send gerne et link til noget, du har lavet.',
  'Flere scener er med børn og dyr.',
  'Vi går efter premiere på en festival.',
];

export const kit = list('varevogn, kamera, optikker, LED-lamper, trådløse mikrofoner, drone, generator, klipperum');
