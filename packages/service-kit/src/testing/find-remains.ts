import type { Db } from 'mongodb';

/** Each document of the database that holds one of the texts, in any letter case, as `collection: JSON`. */
export async function remainsIn(db: Db, texts: readonly string[]): Promise<string[]> {
  const remains: string[] = [];
  for (const collection of await db.collections()) {
    for await (const document of collection.find()) {
      const json = JSON.stringify(document);
      const holds = (text: string): boolean => json.toLowerCase().includes(text.toLowerCase());
      if (texts.some(holds)) remains.push(`${collection.collectionName}: ${json}`);
    }
  }
  return remains;
}
