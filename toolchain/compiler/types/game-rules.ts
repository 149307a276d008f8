// What a game may not do, although its types and the board would allow it.
import type { Node, SourceFile, TypeChecker } from "typescript";
import { OWN_GAMES } from "../../formats/locate.ts";
import { lineOf } from "./refusals.ts";
import { GAME_IMPORT, importedPath, isConstModule, isPng, type Sources } from "../read/sources.ts";
import { ts } from "./typescript.ts";

/** Any other module of a library would be copied into the cartridge, and its variables with it. */
const SHARED = /^src\/games\/shared\/\w+\/(index|.*\.const)\.ts$/;
const OWN_TIMERS = /^set(Timeout|Interval)$/;

function reasonAgainstImport(
  specifier: string,
  path: string,
  folder: string,
  sources: Sources,
): string | undefined {
  if (specifier === GAME_IMPORT) return undefined;
  const target = importedPath(specifier, path, sources);
  const isShared = !folder.startsWith(OWN_GAMES) && SHARED.test(target);
  if (!specifier.startsWith(".") || !(isShared || target.startsWith(folder)))
    return `a game may import only "${GAME_IMPORT}" and the files in its own folder, and not "${specifier}"`;
  return isPng(specifier) && !(target in sources) ? `there is no file ${specifier}` : undefined;
}

/** An escape such as \xe9 is a byte, and is let through. */
function reasonAgainstText(node: Node): string | undefined {
  const [letter] =
    ((ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) && /[^\0-\x7f]/u.exec(node.getText())) ||
    [];
  return letter && `the board's font has only ASCII, and no "${letter}"`;
}

function reasonAgainstCall(node: Node, checker: TypeChecker): string | undefined {
  const declaration = ts.isCallExpression(node) && checker.getResolvedSignature(node)?.declaration;
  if (!declaration || !ts.isFunctionDeclaration(declaration)) return undefined;
  const name = declaration.name?.text ?? "";
  const { fileName, isDeclarationFile } = declaration.getSourceFile();
  if (isDeclarationFile && OWN_TIMERS.test(name))
    return `\`${name}\` would run on through a pause; use \`after\` or \`every\``;
  return /\/src\/platform\/[^/]+\.const\.ts$/.test(fileName) && !isConstModule(node.getSourceFile().fileName)
    ? `\`${name}\` runs only at build time; call it in a file whose name ends in .const.ts`
    : undefined;
}

/** Each is a line that starts with its place. There are none for a file that is no game's. */
export function findBrokenRules(
  file: SourceFile,
  path: string,
  checker: TypeChecker,
  sources: Sources,
): string[] {
  const [folder, isLibrary] = /^src\/(?:games\/(shared)|games|own)\/[^/]+\//.exec(path) ?? [];
  const broken: string[] = [];
  if (!folder) return broken;
  (function visit(node: Node): void {
    const from = (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) && node.moduleSpecifier;
    const reason =
      from && ts.isStringLiteral(from)
        ? reasonAgainstImport(from.text, path, folder, sources)
        : (reasonAgainstText(node) ?? reasonAgainstCall(node, checker));
    if (reason) broken.push(`${path}:${lineOf(node)}: ${reason}.`);
    ts.forEachChild(node, visit);
  })(file);

  const module = !isLibrary && path === `${folder}index.ts` && checker.getSymbolAtLocation(file);
  const open = module && checker.tryGetMemberInModuleExports("default", module);
  const [signature] = open ? checker.getTypeOfSymbol(open).getCallSignatures() : [];
  if (module !== false && !signature?.getReturnType().getProperty("start"))
    broken.push(`${path}:1: this file must export, as its default, a function that returns a Game.`);
  return broken;
}
