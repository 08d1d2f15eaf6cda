import { dirname, sep } from 'node:path';
import type { Plugin } from 'rolldown';
import { type ESTree, Visitor } from 'rolldown/utils';

const CONTRACTS = dirname(import.meta.dirname) + sep;

interface Edit {
  start: number;
  end: number;
  text: string;
}

/** A bundler keeps every schema of a module that it loads, since it cannot know that making one has no side effect. */
function markConstantsPure({ body }: ESTree.Program): Edit[] {
  return body
    .map((statement) => (statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement))
    .flatMap((statement) => (statement?.type === 'VariableDeclaration' ? statement.declarations : []))
    .flatMap(({ init }) => (init && !['Literal', 'ArrowFunctionExpression'].includes(init.type) ? [init] : []))
    .flatMap(({ start, end }) => [
      { start, end: start, text: '/* @__PURE__ */ (() => (' },
      { start: end, end, text: '))()' },
    ]);
}

function removeEntries(program: ESTree.Program, code: string, names: ReadonlySet<unknown>): Edit[] {
  const edits: Edit[] = [];
  new Visitor({
    Property({ key, start, end }) {
      if (key.type !== 'Literal' || !names.has(key.value)) return;
      edits.push({ start, end: end + (/^\s*,/.exec(code.slice(end))?.[0].length ?? 0), text: '' });
    },
  }).visit(program);
  return edits;
}

/**
 * Lets a build hold only what it uses of the contracts, so that one team's change is not another's release. `unused`
 * names the calls, events and questions to take out of the catalogues.
 */
export function shakeContracts(unused: readonly string[] = []): Plugin {
  const names = new Set(unused);
  return {
    name: 'filmhold:shake-contracts',
    transform: {
      order: 'pre',
      filter: { id: /\/contracts\/src\// },
      handler(code, id) {
        if (!id.startsWith(CONTRACTS)) return undefined;
        const program = this.parse(code, { lang: 'ts' });
        const edits = [...markConstantsPure(program), ...removeEntries(program, code, names)];
        return edits
          .toSorted((one, other) => other.start - one.start)
          .reduce((edited, { start, end, text }) => edited.slice(0, start) + text + edited.slice(end), code);
      },
    },
  };
}
