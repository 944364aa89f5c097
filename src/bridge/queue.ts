import Database from 'better-sqlite3';
import { newKey } from '../client/requests';
import type { Seen } from '../equipment/reading';
import type { Surroundings } from './clock';

/** Tells a queue from any other SQLite file. */
const APPLICATION_ID = 0x4c4c4251;

export interface Sighting extends Seen {
  readonly lane: number;
  /** By the clock that never jumps. */
  readonly thrownAt: number;
}

export interface Queued extends Sighting {
  readonly key: string;
}

/** A later release may find one: add fields, but alter none. */
interface Stored extends Omit<Queued, 'thrownAt'> {
  readonly wallTime: number;
  /** Since the one before it, which holds whatever the wall clock did in between. */
  readonly gapMs: number;
}

/** Readings that the server lacks, oldest first. Each is on disk before `add` returns. */
export class Queue {
  readonly #db: Database.Database;
  readonly #waiting = new Map<string, Queued>();
  #lastThrownAt = 0;

  constructor(
    readonly path: string,
    private readonly around: Surroundings,
  ) {
    this.#db = open(path);
    const bodies = this.#db.prepare('select body from readings order by rowid').pluck().all();
    const stored = bodies.map((body) => JSON.parse(body as string) as Stored);
    const { clock } = around;
    // If the clock has gone back, the newest counts as thrown now.
    const age = Math.max(0, clock.wall() - (stored.at(-1)?.wallTime ?? 0));
    this.#lastThrownAt = clock.now() - age - stored.reduce((sum, { gapMs }) => sum + gapMs, 0);
    for (const { gapMs, wallTime: _wallTime, ...reading } of stored)
      this.#waiting.set(reading.key, { ...reading, thrownAt: (this.#lastThrownAt += gapMs) });
  }

  get size(): number {
    return this.#waiting.size;
  }

  get first(): Queued | undefined {
    return this.#waiting.values().next().value;
  }

  add({ thrownAt, ...seen }: Sighting): Queued {
    const { clock } = this.around;
    const key = newKey();
    const gapMs = this.size > 0 ? thrownAt - this.#lastThrownAt : 0;
    const stored: Stored = { ...seen, key, gapMs, wallTime: clock.wall() - clock.now() + thrownAt };
    this.#write('insert into readings values (?, ?)', key, JSON.stringify(stored));
    const queued = { ...seen, key, thrownAt };
    this.#waiting.set(key, queued);
    this.#lastThrownAt = thrownAt;
    return queued;
  }

  remove({ key }: Queued): void {
    this.#write('delete from readings where key = ?', key);
    this.#waiting.delete(key);
  }

  close(): void {
    this.#db.close();
  }

  /** A full disk must not stop the scoring, which goes on from memory. */
  #write(sql: string, ...values: string[]): void {
    try {
      this.#db.prepare(sql).run(...values);
    } catch (error) {
      this.around.log(`Cannot write to the queue ${this.path}: ${(error as Error).message}.`);
    }
  }
}

function open(path: string): Database.Database {
  let db: Database.Database | undefined;
  try {
    db = new Database(path, { timeout: 0 });
    db.pragma('locking_mode = exclusive');
    const isNew = db.pragma('page_count', { simple: true }) === 0;
    if (isNew) db.pragma(`application_id = ${APPLICATION_ID}`);
    if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID)
      throw new Error("it is not a bridge's queue");
    db.pragma('journal_mode = wal');
    db.pragma('synchronous = full');
    return db.exec(
      'begin exclusive; create table if not exists readings (key text primary key, body text not null); commit',
    );
  } catch (cause) {
    db?.close();
    const { code, message } = cause as NodeJS.ErrnoException;
    const why =
      code === 'SQLITE_BUSY' ? 'another program has it, and each bridge needs its own' : message;
    throw new Error(`Cannot use the queue ${path}: ${why}.`, { cause });
  }
}
