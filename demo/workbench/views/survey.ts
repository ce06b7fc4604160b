import type { Job } from '../job';
import { trySeed } from '../levels';
import { type Figures, measure } from '../measures';
import { Stored } from '../state/storage';
import { isAbort, type Steps, Task } from '../tasks';
import { seedAfter } from './seeds';

export const SURVEY_SEEDS = 1000;
const MOST_KEPT = 5;
const SHOW_EVERY_MS = 400;

/** A run of many seeds of one design. */
export interface Survey {
  readonly designKey: string;
  /** The seed that those of the run follow. */
  readonly seed: string;
  /** For each seed so far, its figures or the reason why it was refused. */
  readonly results: (Figures | string)[];
  /** Whether it goes on whenever its design is the one on the bench. */
  isRunning: boolean;
}

const stored = new Stored<Survey[]>('sessionStorage', 'surveys');

/** Runs the survey of the present design whichever tab is shown, and keeps those of the last few designs. */
export class Surveyor {
  private surveys = stored.read() ?? [];
  private job?: Job;
  private running?: [Survey, Task];

  constructor(
    private readonly show: () => void,
    private readonly report: (error: unknown) => void,
  ) {
    addEventListener('pagehide', () => stored.write(this.surveys));
  }

  get survey(): Survey | undefined {
    return this.surveys.find(({ designKey }) => designKey === this.job?.designKey);
  }

  /** With no job, the design is not valid. */
  follow(job: Job | undefined): void {
    this.job = job;
    const wanted = this.survey?.isRunning ? this.survey : undefined;
    if (wanted === this.running?.[0]) return;
    this.running?.[1].cancel();
    this.running = wanted && [wanted, new Task()];
    this.running?.[1].run('', this.steps(wanted!, job!)).catch((error) => isAbort(error) || this.report(error));
  }

  /** Starts a run, stops it, or lets it go on. */
  toggle(): void {
    const { job, survey } = this;
    if (!job) return;
    if (survey && survey.results.length < SURVEY_SEEDS) survey.isRunning = !survey.isRunning;
    else {
      const fresh = { designKey: job.designKey, seed: `${job.config.seed}`, results: [], isRunning: true };
      this.surveys = [fresh, ...this.surveys.filter((other) => other !== survey)].slice(0, MOST_KEPT);
    }
    this.follow(job);
    this.show();
  }

  private *steps(survey: Survey, { config }: Job): Steps<void> {
    const { results } = survey;
    for (let shownAt = 0; results.length < SURVEY_SEEDS; yield) {
      const level = yield* trySeed(config, seedAfter(survey.seed, results.length + 1));
      results.push(typeof level === 'string' ? level : yield* measure(level));
      survey.isRunning = results.length < SURVEY_SEEDS;
      if (survey.isRunning && performance.now() < shownAt + SHOW_EVERY_MS) continue;
      shownAt = performance.now();
      this.show();
    }
  }
}
