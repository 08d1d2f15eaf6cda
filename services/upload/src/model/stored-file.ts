import type { FileKind } from '@filmhold/contracts/upload/files';

/** The object that a URL without a width leads to. A picture's smaller copies are named by their width. */
export const FULL = 'full';
/** A picture's crop for link previews. */
export const SHARE = 'share';

export interface StoredFile {
  _id: string;
  /** This is a user's id, or a production's for a shared picture that came with a takeover. */
  ownerId: string;
  kind: FileKind;
  name: string;
  /** The media type of each of its objects, by the object's name. */
  objects: Record<string, string>;
  /** The record is written before its objects and deleted after them. Only a `stored` file is served. */
  status: 'arriving' | 'stored' | 'removing';
  createdAt: Date;
  /** When the removal timer looks at it next. */
  checkAt: Date;
  /** No reference to the file is known. It is removed at `checkAt`, unless one has appeared by then. */
  unused: boolean;
  /** How often, and when last, the production service has announced that it is about to refer to the file. */
  attached?: { times: number; at: Date };
  /** It has been attached to postings alone. Any other attached picture may be a portrait. */
  forPosting?: boolean;
  /** A notice's file is kept and served as a CV is, but may be of more kinds. */
  forNotice?: true;
}

const PREVIEWABLE = new Set<string | undefined>(['application/pdf', 'image/jpeg', 'image/png']);

export function objectKey({ _id, kind }: StoredFile, object: string): string {
  return `${kind}s/${_id}/${object}`;
}

export function isPreviewable({ kind, objects }: StoredFile): boolean {
  return kind === 'resume' && PREVIEWABLE.has(objects[FULL]);
}

export function objectKeysOf(file: StoredFile): string[] {
  return Object.keys(file.objects).map((object) => objectKey(file, object));
}
