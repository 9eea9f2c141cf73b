// ESLint rules on who imports whom. They count every kind of import: of types, and on demand too.
import { readFileSync, statSync } from 'node:fs';
import { posix, relative, sep } from 'node:path';
import ts from 'typescript';

const GAME_HOME = /^src\/lib\/(games|bots|ui\/games)\/(?!search\/)(\w+)\//;
const REGISTRY = /^src\/lib\/(games|bots|ui\/games)\/registry\.ts$/;
const COMPILED_MESSAGES = 'src/lib/paraglide/';

const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile();
const layerOf = (path) => /^src\/lib\/(\w+)\//.exec(path)?.[1];

function resolve(from, name) {
  if (!/^(\.|\$lib\/)/.test(name)) return undefined;
  const path = name.startsWith('.') ? posix.join(posix.dirname(from), name) : name.replace('$lib', 'src/lib');
  return path.startsWith(COMPILED_MESSAGES) ? undefined : [path, `${path}.ts`, `${path}/index.ts`].find(isFile);
}

/** The project's own files that this one imports, each with where it says so. */
function importsIn(path, text) {
  // Markup is blanked, or its apostrophes would be read as strings.
  const code = path.endsWith('.svelte')
    ? text.replace(/(<script[^>]*>)([^]*?)(?=<\/script>)|[^]/g, (all, tag, script) =>
        tag ? ' '.repeat(tag.length) + script : ' ',
      )
    : text;
  return ts
    .preProcessFile(code)
    .importedFiles.map(({ fileName, pos }) => ({ target: resolve(path, fileName), at: pos }))
    .filter(({ target }) => target !== undefined);
}

const read = new Map();

function targetsOf(path) {
  const { mtimeMs } = statSync(path);
  if (read.get(path)?.mtimeMs !== mtimeMs) {
    const isCode = /\.(ts|svelte)$/.test(path);
    read.set(path, { mtimeMs, imports: isCode ? importsIn(path, readFileSync(path, 'utf8')) : [] });
  }
  return read.get(path).imports.map(({ target }) => target);
}

/** A chain of imports from one file to another, if there is any that avoids the files seen. */
function chainBetween(from, to, seen) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of targetsOf(from)) {
    const rest = chainBetween(next, to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

/** `judgeFor` is given a file and the rule's option. What it returns says what is wrong with one import, if anything. */
function importRule(judgeFor) {
  return {
    meta: { schema: false },
    create: (context) => ({
      Program() {
        const path = relative(context.cwd, context.filename).replaceAll(sep, '/');
        const judge = judgeFor(path, context.options[0]);
        for (const { target, at } of importsIn(path, context.sourceCode.text)) {
          const message = judge(target);
          if (message) context.report({ loc: context.sourceCode.getLocFromIndex(at), message });
        }
      },
    }),
  };
}

export const importRules = {
  rules: {
    layers: importRule((path, arrows) => (target) => {
      const [own, other] = [layerOf(path), layerOf(target)];
      const isAllowed = !(own in arrows) || own === other || arrows[own].includes(other);
      return !isAllowed && `${own}/ may import only: ${arrows[own].join(', ') || 'itself'}.`;
    }),
    'game-homes': importRule((path) => (target) => {
      const [, layer, game] = GAME_HOME.exec(target) ?? [];
      const isAllowed = !game || GAME_HOME.exec(path)?.[2] === game || REGISTRY.exec(path)?.[1] === layer;
      return !isAllowed && `Only ${layer}/registry.ts, routes and the command line reach into ${game}.`;
    }),
    'no-circles': importRule((path) => {
      const seen = new Set();
      return (target) => {
        const chain = chainBetween(target, path, seen);
        return chain && `A circle of imports: ${chain.map((file) => posix.basename(file)).join(' → ')}.`;
      };
    }),
  },
};
