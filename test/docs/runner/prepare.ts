import ts from 'typescript';
import { FIXTURES } from './fixtures';
import { fixtureFor, type Need } from './supply';

const NEEDS_PHASER = /['"]phaser(-dungeon(\/lean)?)?['"]/;
const NEEDS_BROWSER = /\b(document|fetch|indexedDB|localStorage|self|window|Worker)\b/;

function needsOf({ statements }: ts.SourceFile): Need[] {
  const isDeclared = ({ modifiers }) => modifiers?.some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword);
  return statements.filter(isDeclared).flatMap((statement) => {
    if (ts.isFunctionDeclaration(statement)) return [{ name: statement.name.text }];
    if (!ts.isVariableStatement(statement)) return [];
    return statement.declarationList.declarations.map(({ name, type }) => ({
      name: name.getText(),
      type: /\w*$/.exec(type?.getText() ?? '')[0],
    }));
  });
}

/** Turns `f()` into `watchCall(f())`, so that the page can wait for every promise that the sample starts. */
const watchCalls = (context) =>
  function visit(node) {
    const visited = ts.visitEachChild(node, visit, context);
    if (!ts.isCallOrNewExpression(node) || node.expression.kind === ts.SyntaxKind.SuperKeyword) return visited;
    // A call around the middle of `a?.b().c` would stop the chain from ending early.
    if (ts.isOptionalChain(node) && ts.isOptionalChain(node.parent)) return visited;
    return ts.factory.createCallExpression(ts.factory.createIdentifier('watchCall'), undefined, [visited]);
  };

/** A sample as a JavaScript module, with what it needs to run. */
export function prepare(code: string) {
  const source = ts.createSourceFile('sample.ts', code, ts.ScriptTarget.ES2022, true);
  const needs = needsOf(source);
  const classes = source.statements.filter(ts.isClassDeclaration).flatMap(({ name }) => name?.text ?? []);
  const { outputText: script } = ts.transpileModule(`${code}\nexport const definedClasses = [${classes}];`, {
    compilerOptions: { target: 'ES2022', module: 'ESNext', removeComments: true },
    transformers: { before: [watchCalls] },
  });
  const suitsNode =
    !NEEDS_PHASER.test(code) && !NEEDS_BROWSER.test(script) && needs.every((need) => fixtureFor(need, FIXTURES));
  return {
    script,
    needs,
    place: suitsNode ? 'node' : 'page',
    physics: /\bmatter\b/i.test(script) ? 'matter' : 'arcade',
  };
}
