/** A batch is repeated until it lasts about this long, so that the clock's grain does not matter. */
const BATCH_MS = 25;

/** A clock for `race` that stands still while other programs run. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/**
 * The median milliseconds a call of each contender, warm and interleaved so that noise falls on all alike. Each call
 * gets a running number to use as its seed.
 */
export function race<Name extends string>(
  contenders: Record<Name, (run: number) => unknown>,
  { rounds = 15, warmUpMs = 400, now = () => performance.now() } = {},
): Record<Name, number> {
  const entries = Object.entries<(run: number) => unknown>(contenders).map(([name, call]) => ({
    name,
    call,
    batch: 1,
    times: [] as number[],
  }));
  // Twice, since warming one contender can undo the optimisation of code that it shares with an earlier one.
  for (const entry of [...entries, ...entries]) {
    let calls = 0;
    const began = now();
    do entry.call(calls++);
    while (now() - began < warmUpMs);
    entry.batch = Math.ceil((BATCH_MS * calls) / (now() - began));
  }
  for (let round = 0; round < rounds; round++) {
    for (const { call, batch, times } of entries) {
      const began = now();
      for (let run = 0; run < batch; run++) call(round * batch + run);
      times.push((now() - began) / batch);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

/** Three significant figures. */
export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en-US', { maximumFractionDigits: 6 });
}

/** Prints a Markdown table, ready for the docs. */
export function printTable(title: string, head: string[], rows: (string | number)[][]): void {
  const line = (cells: (string | number)[]) =>
    `| ${cells.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)).join(' | ')} |`;
  console.log([`\n## ${title}\n`, line(head), line(head.map(() => '---')), ...rows.map(line)].join('\n'));
}
