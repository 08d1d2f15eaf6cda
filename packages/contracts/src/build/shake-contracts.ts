import { readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import type { Plugin } from 'rolldown';
import { type ESTree, parseSync, Visitor } from 'rolldown/utils';

const CONTRACTS = dirname(import.meta.dirname) + sep;
/** The files that gather the groups of calls and of events. */
const CATALOGUES = ['calls.ts', 'events.ts'].map((file) => CONTRACTS + file);

type Names = ReadonlySet<unknown>;

interface Edit {
  start: number;
  end: number;
  text: string;
}

function constantsOf({ body }: ESTree.Program): ESTree.VariableDeclarator[] {
  return body
    .map((statement) => (statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement))
    .flatMap((statement) => (statement?.type === 'VariableDeclaration' ? statement.declarations : []));
}

/** A bundler keeps every schema of a module that it loads, since it cannot know that making one has no side effect. */
function markConstantsPure(program: ESTree.Program): Edit[] {
  return constantsOf(program)
    .flatMap(({ init }) => (init && !['Literal', 'ArrowFunctionExpression'].includes(init.type) ? [init] : []))
    .flatMap(({ start, end }) => [
      { start, end: start, text: '/* @__PURE__ */ (() => (' },
      { start: end, end, text: '))()' },
    ]);
}

function removalOf({ start, end }: ESTree.Span, code: string): Edit {
  return { start, end: end + (/^\s*,/.exec(code.slice(end))?.[0].length ?? 0), text: '' };
}

function isUnusedEntry(property: ESTree.ObjectPropertyKind, unused: Names): boolean {
  return property.type === 'Property' && property.key.type === 'Literal' && unused.has(property.key.value);
}

function removeEntries(program: ESTree.Program, code: string, unused: Names): Edit[] {
  const edits: Edit[] = [];
  new Visitor({
    ObjectExpression({ properties }) {
      edits.push(...properties.filter((entry) => isUnusedEntry(entry, unused)).map((entry) => removalOf(entry, code)));
    },
  }).visit(program);
  return edits;
}

/** Whether a file's constant, such as `alertCalls`, is an object with only unused entries. */
function isUnusedGroup(file: string, name: string, unused: Names): boolean {
  const constants = constantsOf(parseSync(file, readFileSync(file, 'utf8')).program);
  let value = constants.find(({ id }) => id.type === 'Identifier' && id.name === name)?.init;
  while (value?.type === 'TSSatisfiesExpression' || value?.type === 'TSAsExpression') value = value.expression;
  return value?.type === 'ObjectExpression' && value.properties.every((entry) => isUnusedEntry(entry, unused));
}

/** Removes the import and the spread of each unused group. Left empty, a new group would change every build. */
function removeGroups(program: ESTree.Program, code: string, file: string, unused: Names): Edit[] {
  const edits: Edit[] = [];
  const imports = program.body.filter((statement) => statement.type === 'ImportDeclaration');
  new Visitor({
    SpreadElement(spread) {
      if (spread.argument.type !== 'Identifier') return;
      const { name } = spread.argument;
      const from = imports.find(({ specifiers }) => specifiers.length === 1 && specifiers[0]?.local.name === name);
      if (!from || !isUnusedGroup(join(dirname(file), from.source.value), name, unused)) return;
      edits.push(removalOf(from, code), removalOf(spread, code));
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
        const edits = [
          ...markConstantsPure(program),
          ...removeEntries(program, code, names),
          ...(CATALOGUES.includes(id) ? removeGroups(program, code, id, names) : []),
        ];
        return edits
          .toSorted((one, other) => other.start - one.start)
          .reduce((edited, { start, end, text }) => edited.slice(0, start) + text + edited.slice(end), code);
      },
    },
  };
}
