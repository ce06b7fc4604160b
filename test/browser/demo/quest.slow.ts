import { useGame } from './game';
import { playWholeQuest } from './quest';

const { open } = useGame(3);

test('the whole quest can be played on Phaser 3, with a reload midway', async () =>
  playWholeQuest(await open('?seed=quest-3')));
