import type { CompilerHost, CompilerOptions, Program, SourceFile, System } from "typescript";
import { standardTransformers } from "./standard.ts";
import { ts } from "./typescript.ts";

/** A process parses a file again only if its text has changed. That of a library never does. */
const parsed = new Map<string, { text?: string; tree?: SourceFile }>();

/** A TypeScript for the plugin that finds `texts` whether or not they are on the disk, and checks and emits only the files that are `wanted`. */
export function narrowedTypeScript(
  texts: Map<string, string>,
  nameOf: (file: string) => string,
  wanted: (file: string) => boolean,
  onChecked: (file: SourceFile, program: Program) => void,
): typeof ts {
  const createBuilder = (roots: string[], options: CompilerOptions, host: CompilerHost): unknown => {
    const read = host.getSourceFile;
    host.getSourceFile = (file, ...rest) => {
      const text = texts.get(file);
      if (!parsed.has(file) || parsed.get(file)?.text !== text)
        parsed.set(file, { text, tree: read(file, ...rest) });
      return parsed.get(file)?.tree;
    };
    host.getSourceFileByPath = undefined;
    const builder = ts.createAbstractBuilder(roots, options, host);
    const program = builder.getProgram();
    const files = program.getSourceFiles().filter(({ fileName }) => wanted(fileName));
    builder.getSemanticDiagnostics = () => files.flatMap((file) => program.getSemanticDiagnostics(file));
    const transformers = standardTransformers(program.getTypeChecker(), ({ fileName }) => nameOf(fileName));
    builder.emit = (_, write, token, onlyTypes) => {
      const diagnostics = files.flatMap((file) => {
        onChecked(file, program);
        // All that a board can iterate has a length, so loops go by index. The option is for the check alone.
        program.getCompilerOptions().downlevelIteration = false;
        const emitted = program.emit(file, write, token, onlyTypes, transformers);
        program.getCompilerOptions().downlevelIteration = true;
        return emitted.diagnostics;
      });
      return { emitSkipped: false, diagnostics };
    };
    return builder;
  };
  // The plugin always sets watchers, which would walk all of node_modules for nothing.
  const noWatcher = (): { close(): void } => ({ close() {} });
  const files = [...texts.keys()];
  const sys: System = {
    ...ts.sys,
    readFile: (file) => texts.get(file) ?? ts.sys.readFile(file),
    fileExists: (file) => texts.has(file) || ts.sys.fileExists(file),
    directoryExists: (folder) =>
      files.some((file) => file.startsWith(folder.replace(/\/?$/, "/"))) || ts.sys.directoryExists(folder),
    readDirectory: () => files.filter((file) => file.endsWith(".ts")),
    watchFile: noWatcher,
    watchDirectory: noWatcher,
  };
  return { ...ts, sys, createEmitAndSemanticDiagnosticsBuilderProgram: createBuilder as never };
}
