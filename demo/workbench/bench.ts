import { html, render } from 'lit-html';
import { settingsOf } from 'phaser-dungeon/core';
import { byId, messageOf } from '../common/dom';
import { tick } from './controls/basic';
import { optionPanel } from './controls/option-panel';
import { sceneOf } from './export/scene';
import { fileList } from './files/file-list';
import { shelf } from './files/shelf';
import { sketchOf } from './flow/edits';
import { FlowEditor } from './flow/editor';
import { type Job, jobOf } from './job';
import { Mapper } from './mapper/mapper';
import { settingsFor } from './settings';
import { store } from './state/store';
import { type Options, optionsOf, type Tab, TABS, type Work } from './state/work';
import { isAbort, Task } from './tasks';
import { showLevel } from './views/level';
import { OVERLAY_LABELS } from './views/overlays';
import { showSeedSheet } from './views/seeds';
import { statistics } from './views/statistics';
import { showSteps } from './views/steps';
import { Surveyor } from './views/survey';
import { walk } from './views/walk';

const SHEET_SEEDS = 12;
const FLOW_SEEDS = 6;

/** Shows the work. It keeps nothing that cannot be made again from the store. */
export class Bench {
  private work: Work = store.work;
  private job?: Job;
  private settings: Options = {};
  /** Why no seed can be made, such as an option that is out of range. */
  private designFault = '';
  /** Why the open tab could not be filled. */
  private tabFault = '';
  private wasCancelled = false;
  private filling?: { key: string; task: Task };
  private readonly flowEditor = new FlowEditor(() => this.draw());
  private readonly mapper = new Mapper(() => this.draw());
  private readonly surveyor = new Surveyor(
    () => this.drawStatistics(),
    (error) => this.report(error),
  );

  /** What each tab has to make, beside its controls. */
  private readonly fillers: Record<Tab, (job: Job, task: Task) => Promise<unknown>> = {
    level: (job, task) => showLevel(job, task, this.work.overlays),
    flow: async (job, task) => {
      if (!sketchOf(this.work)) return;
      // Some faults, such as a room that is too small for its links, show only when it is laid out.
      const refusals = await showSeedSheet(byId('flow-seeds'), FLOW_SEEDS, job, task);
      if (refusals.length === FLOW_SEEDS) throw new Error(refusals[0]);
    },
    tiles: (job, task) => showLevel(job, task, []),
    steps: showSteps,
    seeds: (job, task) => showSeedSheet(byId('seed-sheet'), SHEET_SEEDS, job, task),
    statistics: async () => {},
    walk: (job, task) => walk(job, task, (error) => this.report(error)),
  };

  /** Follows the store's present work. */
  refresh(): void {
    const { work } = store;
    if (!shelf.hasLoaded(work.files))
      return void new Task().show(() => shelf.load(work.files).then(() => this.refresh()));
    Object.assign(this, { work, job: undefined, designFault: '' });
    try {
      this.job = jobOf(work);
      settingsOf(this.job.config);
    } catch (error) {
      this.designFault = messageOf(error);
    }
    this.settings = settingsFor(this.job?.config ?? { generator: work.generator, ...optionsOf(work) });
    const job = this.designFault ? undefined : this.job;
    this.surveyor.follow(job);
    // Moving a room of the flow, for one, changes no level.
    const key = JSON.stringify([job?.key, work.tab, work.overlays]);
    if (key === this.filling?.key && !this.wasCancelled) return this.draw();
    this.filling?.task.cancel();
    Object.assign(this, { filling: { key, task: new Task() }, tabFault: '', wasCancelled: false });
    this.draw();
    const { task } = this.filling!;
    void task.show(async () => job && this.fill(job, task));
  }

  draw(): void {
    const { work, job, designFault, wasCancelled } = this;
    const error = designFault || this.tabFault;
    const tab = (name: Tab): unknown =>
      html`<button
        role="tab"
        value=${name}
        aria-selected=${name === work.tab}
        @click=${() => name === work.tab || store.change({ tab: name })}
      >
        ${name}
      </button>`;
    const overlay = ([name, label]: [string, string]): unknown => {
      const others = work.overlays.filter((other) => other !== name);
      const set = (isOn: unknown): void => store.change({ overlays: isOn ? [...others, name] : others });
      return html`<label>${tick({ label, value: work.overlays.includes(name), set })} ${label}</label>`;
    };
    const hasFlow = work.tab === 'flow' && !!sketchOf(work);
    for (const part of document.querySelectorAll<HTMLElement>('[data-tabs]'))
      part.toggleAttribute('hidden', !part.dataset.tabs!.split(' ').includes(work.tab));
    byId('flow-seeds').hidden = !hasFlow;
    byId('stage').dataset.tab = work.tab;
    byId('stage').classList.toggle('stale', !!error || wasCancelled);
    // The flow's editor shows its faults beside the graph.
    Object.assign(byId('error'), { hidden: !error || hasFlow, textContent: error });
    byId('cancelled').hidden = !wasCancelled;
    byId('code').textContent = job ? sceneOf(job) : '';
    byId<HTMLButtonElement>('undo').disabled = !store.canUndo;
    byId<HTMLButtonElement>('redo').disabled = !store.canRedo;
    render(TABS.map(tab), byId('tabs'));
    render(Object.entries(OVERLAY_LABELS).map(overlay), byId('overlay-choices'));
    render(optionPanel(work, this.settings, error), byId('options'));
    render(fileList(work, job?.misfits), byId('own-files'));
    if (work.tab === 'flow') render(this.flowEditor.view(work, error), byId('flow-editor'));
    if (work.tab === 'tiles') render(this.mapper.view(work), byId('mapper'));
    this.drawStatistics();
  }

  private drawStatistics(): void {
    if (this.work.tab === 'statistics') render(statistics(this.surveyor), byId('statistics'));
  }

  private async fill(job: Job, task: Task): Promise<void> {
    try {
      await this.fillers[this.work.tab](job, task);
    } catch (error) {
      if (task === this.filling?.task) this.report(error);
    }
  }

  private report(error: unknown): void {
    if (isAbort(error)) this.wasCancelled = true;
    else this.tabFault = messageOf(error);
    this.draw();
  }
}
