// Puts a counter in each stretch of a script that runs as a whole, and works out what Espruino does in one pass of it.
import { parse, type AnyNode, type Function as FunctionNode } from "acorn";
import { applyEdits, type Edit } from "../../toolchain/formats/edits.ts";
import type { Origins } from "../../toolchain/formats/image.ts";
import { childrenOf, mayLeave, namesDeclaredIn, probeOf } from "./syntax.ts";
import type { Item, Work } from "./work.ts";

/** A branch is first charged to the stretch around it as skipped, so its own stretch has that with a minus. */
export type Stretch = Partial<Work>;

export interface CountedScript {
  /** It adds 1 to element N of the global array `counter` each time that it runs stretch N. */
  text: string;
  counter: string;
  stretches: Stretch[];
  origins: Origins;
}

/** The minifier's names and the interface's have one or two letters. A pin's is like them, and is seldom used. */
const BUILT_IN_NAME = /^E$|^\w{3}/;
const CHARACTERS_PER_TOKEN = 4;
/** These probes pass on their last argument, which is the program's own code. */
const PASSING_PROBES = ["__holder", "__index", "__forV8"];

const ITEM_OF: Partial<Record<AnyNode["type"], Item>> = {
  BinaryExpression: "operation",
  UnaryExpression: "operation",
  AssignmentExpression: "assignment",
  UpdateExpression: "assignment",
  VariableDeclarator: "variableMade",
  CallExpression: "call",
  NewExpression: "construction",
  ArrayExpression: "itemMade",
  ObjectExpression: "itemMade",
};

function add(stretch: Stretch, item: Item, count = 1): void {
  stretch[item] = (stretch[item] ?? 0) + count;
}

/** Each visit goes in the order of the source, so that edits at one place nest. It returns the tokens that it met. */
class Counter {
  readonly edits: Edit[] = [];
  readonly stretches: Stretch[] = [];
  /** The innermost first. */
  private readonly scopes: string[][] = [];

  constructor(private readonly counter: string) {}

  private insert(at: number, text: string): void {
    this.edits.push({ range: [at, at], text });
  }

  private open(at: number, before: string, after: string): Stretch {
    this.insert(at, `${before}${this.counter}[${this.stretches.length}]++${after}`);
    return this.stretches[this.stretches.push({}) - 1];
  }

  /** A script, or a function's body. */
  body(at: number, parameters: string[], statements: AnyNode[]): number {
    const stretch = this.open(at, "", ";");
    add(stretch, "entry");
    add(stretch, "variableMade", parameters.length);
    this.scopes.unshift([...new Set([...parameters, ...statements.flatMap(namesDeclaredIn)])]);
    const tokens = this.list(statements, stretch);
    this.scopes.shift();
    return tokens;
  }

  private all(nodes: (AnyNode | null | undefined)[], stretch: Stretch): number {
    return nodes.reduce((tokens, node) => tokens + (node ? this.visit(node, stretch) : 0), 0);
  }

  private list(statements: AnyNode[], stretch: Stretch): number {
    const sure = statements.findIndex(mayLeave) + 1 || statements.length;
    return this.all(statements.slice(0, sure), stretch) + this.rest(statements.slice(sure), stretch);
  }

  /** Statements that may not be reached. */
  private rest(statements: AnyNode[], outer: Stretch, skip: Item = "tokenScanned"): number {
    if (!statements.length) return 0;
    const stretch = this.open(statements[0].start, ";", ";");
    const tokens = this.list(statements, stretch);
    add(outer, skip, tokens);
    add(stretch, skip, -tokens);
    return tokens;
  }

  /** `eachTurn` is for a loop, whose body Espruino passes over once however often it runs. */
  private branch(
    node: AnyNode | null | undefined,
    outer: Stretch,
    eachTurn?: (turn: Stretch) => void,
  ): number {
    if (!node) return 0;
    const isStatement = /Statement|Declaration/.test(node.type);
    const stretch = isStatement ? this.open(node.start, "{", ";") : this.open(node.start, "(", ",");
    const tokens = this.visit(node, stretch);
    this.insert(node.end, isStatement ? "}" : ")");
    const skip = node.type === "BlockStatement" ? "tokenScanned" : "tokenSkipped";
    add(outer, skip, tokens);
    if (eachTurn) eachTurn(stretch);
    else add(stretch, skip, -tokens);
    return tokens;
  }

  private loop(head: (AnyNode | null | undefined)[], body: AnyNode, outer: Stretch): number {
    const once: Stretch = { loopTurn: 1 };
    const chargeHead = (stretch: Stretch): void =>
      Object.entries(once).forEach(([item, count]) => add(stretch, item as Item, count));
    const tokens = this.all(head, once);
    chargeHead(outer);
    return tokens + this.branch(body, outer, chargeHead);
  }

  private lookUp(name: string, stretch: Stretch): void {
    add(stretch, "name");
    for (const scope of this.scopes) {
      const place = scope.indexOf(name);
      add(stretch, "namePassed", place < 0 ? scope.length : place);
      if (place >= 0) return;
      add(stretch, "scopePassed");
    }
    if (BUILT_IN_NAME.test(name)) add(stretch, "builtInName");
  }

  private define({ params, body }: FunctionNode, stretch: Stretch): number {
    const names = params.flatMap((each) => (each.type === "Identifier" ? each.name : []));
    const tokens = this.body(body.start + 1, names, childrenOf(body));
    add(stretch, "functionMade");
    add(stretch, "tokenScanned", tokens);
    return tokens + names.length;
  }

  private visit(node: AnyNode, stretch: Stretch): number {
    const probe = probeOf(node);
    if (probe) return PASSING_PROBES.includes(probe) ? this.all(childrenOf(node).slice(-1), stretch) : 0;
    if (node.type === "IfStatement" && probeOf(node.test)) return this.all([node.alternate], stretch);
    if (node.type === "ExpressionStatement") return this.visit(node.expression, stretch);
    const item = ITEM_OF[node.type];
    if (item) add(stretch, item);
    const own = node.type === "Literal" ? Math.ceil((node.end - node.start) / CHARACTERS_PER_TOKEN) : 1;
    add(stretch, "token", own);
    return own + this.visitParts(node, stretch);
  }

  private visitParts(node: AnyNode, stretch: Stretch): number {
    switch (node.type) {
      case "Identifier":
        this.lookUp(node.name, stretch);
        return 0;
      case "MemberExpression":
        if (node.computed) {
          add(stretch, "index");
          break;
        }
        add(stretch, "property");
        if (node.property.type === "Identifier" && node.property.name === "length") add(stretch, "method");
        return 1 + this.visit(node.object, stretch);
      case "CallExpression":
      case "NewExpression":
        add(stretch, "argument", node.arguments.length);
        if (node.callee.type === "MemberExpression" && !node.callee.computed) add(stretch, "method");
        break;
      case "ArrayExpression":
        add(stretch, "itemMade", node.elements.length);
        break;
      case "Property":
        add(stretch, "itemMade");
        return this.visit(node.value, stretch);
      case "VariableDeclarator":
        if (node.init) add(stretch, "assignment");
        return this.all([node.init], stretch);
      case "FunctionDeclaration":
      case "FunctionExpression":
        return this.define(node, stretch);
      case "BlockStatement":
        return this.list(node.body, stretch);
      case "LogicalExpression":
        return this.visit(node.left, stretch) + this.branch(node.right, stretch);
      case "IfStatement":
      case "ConditionalExpression":
        return (
          this.visit(node.test, stretch) +
          this.branch(node.consequent, stretch) +
          this.branch(node.alternate, stretch)
        );
      case "SwitchCase":
        return this.branch(node.test, stretch) + this.rest(node.consequent, stretch, "tokenSkipped");
      case "CatchClause":
        return this.rest(node.body.body, stretch);
      case "ForStatement":
        return this.all([node.init], stretch) + this.loop([node.test, node.update], node.body, stretch);
      case "ForInStatement":
        return this.visit(node.right, stretch) + this.loop([node.left], node.body, stretch);
      case "WhileStatement":
        return this.loop([node.test], node.body, stretch);
      case "DoWhileStatement":
        return this.branch(node.body, {}, (turn) => {
          add(turn, "loopTurn");
          this.visit(node.test, turn);
        });
    }
    return this.all(childrenOf(node), stretch);
  }
}

export function addCounters(code: string, counter: string): CountedScript {
  const { body } = parse(code, { ecmaVersion: 5, allowReturnOutsideFunction: true });
  const walk = new Counter(counter);
  walk.body(body[0]?.start ?? 0, [], body);
  return { ...applyEdits(code, walk.edits), counter, stretches: walk.stretches };
}
