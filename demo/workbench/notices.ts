import { html, render } from 'lit-html';
import { byId } from '../common/dom';

const NEWS_MS = 5000;

export interface Notice {
  readonly text: string;
  readonly isFault?: boolean;
}

let timer = 0;

/** Shows messages over the bench, in place of the last ones. Good news goes by itself, and a fault stays to be read. */
export function tell(...notices: Notice[]): void {
  clearTimeout(timer);
  const hasFault = notices.some(({ isFault }) => isFault);
  if (notices.length > 0 && !hasFault) timer = window.setTimeout(() => tell(), NEWS_MS);
  const faultsFirst = notices.sort((a, b) => Number(!!b.isFault) - Number(!!a.isFault));
  const box = html`<div class="notice ${hasFault ? 'alarm' : ''}">
    <div>${faultsFirst.map(({ text, isFault }) => html`<p class=${isFault ? 'faulty' : ''}>${text}</p>`)}</div>
    <button aria-label="Dismiss" @click=${() => tell()}>×</button>
  </div>`;
  render(notices.length > 0 ? box : '', byId('news'));
}
