import { type FileKind, maxImagePixels } from '@filmhold/contracts/upload/files';
import * as maxBytes from '@filmhold/contracts/upload/max-bytes';
import { Refusal } from '@filmhold/service-kit/refusal';

const CHOOSE_PICTURE = 'Vælg JPEG, PNG, WebP, AVIF, GIF, TIFF eller HEIC.';
const ACCEPTED: Record<FileKind | 'noticeFile', string> = {
  image: `Filen er ikke et billede, vi kan bruge. ${CHOOSE_PICTURE}`,
  resume: 'Filtypen kan ikke bruges som CV. Vælg PDF, Word, ODT, RTF, Pages, ren tekst, JPEG eller PNG.',
  noticeFile:
    'Filtypen kan ikke sendes til holdet. Gem filen som PDF, eller vælg et regneark, et Word-dokument eller et foto (JPEG, PNG eller HEIC).',
};

export function noFile(field: string): Refusal {
  const message = 'Der fulgte ingen fil med. Vælg en fil, og prøv igen.';
  return new Refusal(400, 'invalid', message, { fields: { [field]: message } });
}

export function interrupted(): Refusal {
  return new Refusal(400, 'upload_interrupted', 'Overførslen blev afbrudt, før hele filen var modtaget. Prøv igen.');
}

export function emptyFile(): Refusal {
  return new Refusal(400, 'file_empty', 'Filen er tom. Vælg en anden.');
}

export function damagedFile(): Refusal {
  return new Refusal(400, 'file_damaged', 'Filen er ufuldstændig eller beskadiget. Gem den på ny, og prøv igen.');
}

export function wrongKind(kind: keyof typeof ACCEPTED): Refusal {
  return new Refusal(415, 'wrong_file_kind', ACCEPTED[kind]);
}

/** `format` is a picture format that the site does not take, such as BMP. */
export function wrongPictureFormat(format: string): Refusal {
  const message = `Billedet er gemt som ${format}, og det format kan vi ikke bruge. ${CHOOSE_PICTURE}`;
  return new Refusal(415, 'wrong_file_kind', message);
}

/** A whole picture in a format that the site takes, but encoded in a way that its decoders lack. */
export function unsupportedEncoding(trait = 'en kodning'): Refusal {
  const message = `Billedet er gemt med ${trait}, som vi ikke kan læse. Gem det som almindelig JPEG eller PNG, og prøv igen.`;
  return new Refusal(415, 'unsupported_encoding', message);
}

export function passwordProtected(): Refusal {
  const message = 'Dokumentet er låst med en adgangskode. Gem det uden adgangskode eller som PDF, og prøv igen.';
  return new Refusal(415, 'password_protected', message);
}

export function tooLarge(kind: FileKind): Refusal {
  return new Refusal(413, 'too_large', `Filen er for stor. Den må højst fylde ${maxBytes[kind] / 2 ** 20} MB.`);
}

export function tooManyPixels(maxPixels = maxImagePixels): Refusal {
  const advice =
    maxPixels < maxImagePixels
      ? `I dette format må det højst have ${maxPixels / 1e6} megapixel, som almindelig JPEG ${maxImagePixels / 1e6} megapixel.`
      : `Det må højst have ${maxPixels / 1e6} megapixel.`;
  return new Refusal(413, 'too_many_pixels', `Billedet har for mange pixels. ${advice}`);
}
