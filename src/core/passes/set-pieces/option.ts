import { parseChoice, parseRange, parseRecord, refuse } from '../../base/check';
import type { Settings } from '../../kit/generator';
import { option } from '../../kit/option';
import { defineSetPiece, type SetPiece, type SetPieceChoice, type SetPieceName } from '../../kit/prefab/set-piece';
import { DRAWINGS } from './drawings';

export const NAMES = /* @__PURE__ */ Object.keys(DRAWINGS) as SetPieceName[];

const MOST_COPIES = 100;

export const setPiecesOption = option.custom<readonly SetPieceChoice[]>({
  about: 'The set pieces to choose from. Give `{ setPiece, count }` for one that the floor must have.',
  default(settings, { findGenerator, choiceOf }) {
    const generator = findGenerator((settings as Settings).generator);
    const isDungeon = choiceOf(generator) === generator.name && generator.lockable !== false;
    return isDungeon && !settings.stream && settings.populate.includes('defaults') ? ['defaults'] : [];
  },
  choices: ['defaults', ...NAMES],
  parse(given, name) {
    if (!Array.isArray(given)) throw refuse(name, "a list such as ['island', 'cage']", given);
    return Array.from(given, (choice, index) => parseEntry(choice, `${name}[${index}]`));
  },
});

function parseEntry(choice: SetPieceChoice, name: string): SetPieceChoice {
  if (typeof choice === 'string') return parseChoice<SetPieceName | 'defaults'>(choice, name, ['defaults', ...NAMES]);
  if (!('setPiece' in parseRecord(choice, name))) return defineSetPiece(choice as SetPiece);
  const { setPiece, count } = parseRecord(choice, name, ['setPiece', 'count']);
  return {
    setPiece:
      typeof setPiece === 'string'
        ? parseChoice(setPiece, `${name}.setPiece`, NAMES)
        : defineSetPiece(setPiece as SetPiece),
    count: parseRange(count, `${name}.count`, 0, MOST_COPIES),
  };
}
