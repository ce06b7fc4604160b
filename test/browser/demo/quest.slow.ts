import { useGame } from './game';
import { playWholeQuest, prepareQuest } from './quest';

const { open } = useGame(3);

test('the whole quest can be played on Phaser 3, across a plan update, a killed tab and a full store', async () =>
  playWholeQuest(await open('?seed=quest-3', { prepare: prepareQuest })));
