import { byId } from '../common/dom';
import { Bench } from './bench';
import { listenForExports } from './export/buttons';
import { listenForFiles } from './files/drop';
import { shelf } from './files/shelf';
import { store } from './state/store';

declare const process: { env: { NODE_ENV: string } };

const bench = new Bench();

store.addEventListener('change', () => bench.refresh());
// An input is left alone while it has the focus, and shows its true value again once the focus has moved on.
addEventListener('focusout', () => setTimeout(() => bench.draw()));

byId('undo').onclick = () => store.go(-1);
byId('redo').onclick = () => store.go(1);
byId('retry').onclick = () => bench.refresh();
addEventListener('keydown', (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  store.go(key === 'y' || event.shiftKey ? 1 : -1);
});

// Only the built site has the manual beside it.
byId('manual').hidden = process.env.NODE_ENV !== 'production';

listenForFiles();
listenForExports();
bench.refresh();
// Where there is no storage, there is nothing to sweep.
shelf.sweep([...store.work.files, ...(store.earlier?.files ?? [])]).catch(() => {});
