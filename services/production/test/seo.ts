import { SaxesParser } from 'saxes';
import { service } from './production.ts';

export const SPECIAL_CHARACTERS = `</script><!-- ]]> & "Æ" 'ø' \u0001\u000B\uFFFF $& 🎬 slut`;

export async function headOf(id, role?) {
  const name = role ? 'GET /api/pages/production/:id/:role' : 'GET /api/pages/production/:id';
  return (await service.ok(name, { params: { id, role } })).page;
}

/** The text of each element at a path such as `rss/channel/title`. It throws unless the XML is well-formed. */
export function textsIn(xml: string, path: string) {
  const texts: string[] = [];
  const open: string[] = [];
  const parser = new SaxesParser({ xmlns: true });
  parser.on('opentag', ({ name }) => open.push(name));
  parser.on('closetag', () => open.pop());
  parser.on('text', (text) => open.join('/') === path && texts.push(text));
  parser.write(xml).close();
  return texts;
}

export async function responseText(name, query = {}) {
  return (await service.send(name, { query })).text();
}
