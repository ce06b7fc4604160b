import { byId } from '../common/dom';
import { startGame } from '../common/start-game';
import { gamepads } from './controls';
import { showMenu } from './hud';
import { Run } from './run';

const seed = new URLSearchParams(location.search).get('seed') ?? undefined;
const menu = byId<HTMLDialogElement>('menu');
const run = new Run();
const game = startGame(byId('screen'), run);

function begin(seats: number): void {
  menu.close();
  run.scene.restart({ seats, seed });
}

byId('one-player').onclick = () => begin(1);
byId('two-players').onclick = () => begin(2);
// Behind the menu there may be no game to go back to.
menu.oncancel = (event) => event.preventDefault();

game.events.once('ready', () => {
  game.input.addPointer(2);
  showMenu('The Ember Deep');
});
game.events.on('step', () => {
  const isPressed = (button: number): boolean => gamepads().some(({ buttons }) => buttons[button]?.pressed);
  if (menu.open && (isPressed(0) || isPressed(1))) begin(isPressed(0) ? 1 : 2);
});
