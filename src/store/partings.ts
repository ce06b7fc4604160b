import type { Commit } from './database';

/**
 * The last save of a page that has closed. It is applied only if the `written` stamp of its slot is one of those in
 * `follows`.
 */
export interface Parting {
  readonly key: string;
  readonly commit: Commit;
  readonly follows: readonly (number | null)[];
}

/**
 * A page that is closing is gone before an IndexedDB transaction can finish. So it writes its last few changes to
 * localStorage, which is synchronous, for the next page that uses the database. If localStorage is full or blocked, the
 * previous save is kept.
 */
export class Partings {
  private readonly prefix: string;

  constructor(database: string) {
    this.prefix = `${JSON.stringify(database)} parting `;
  }

  add({ head, changes }: Commit, follows: readonly (number | undefined)[]): void {
    attempt(() =>
      localStorage.setItem(this.prefix + head.written, JSON.stringify({ head, changes: [...changes], follows })),
    );
  }

  /** The oldest first. */
  all(): Parting[] {
    const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(this.prefix))) ?? [];
    return keys
      .flatMap((key) => attempt(() => read(key)) ?? [])
      .sort((a, b) => a.commit.head.savedAt - b.commit.head.savedAt);
  }

  remove(partings: readonly Parting[]): void {
    for (const { key } of partings) localStorage.removeItem(key);
  }
}

function read(key: string): Parting {
  const { head, changes, follows } = JSON.parse(localStorage.getItem(key)!);
  const texts = changes.map(([name, text]: [string, string | null]) => [name, text ?? undefined]);
  return { key, commit: { head, changes: new Map(texts), isWhole: false }, follows };
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
