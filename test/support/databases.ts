import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { Client } from 'pg';
import { onCleanup } from './cleanup';
import { scratchPath } from './files';
import { describeWith } from './optional';

const { TEST_DATABASE_URL } = process.env;

export const describeWithPostgres = describeWith(
  "PostgreSQL's initdb, or TEST_DATABASE_URL",
  TEST_DATABASE_URL,
);

/** The URL of a new, empty database that is dropped after the test. */
export async function newPostgresDatabase(options = '') {
  const admin = TEST_DATABASE_URL!;
  const name = `live_lanes_${randomBytes(6).toString('hex')}`;
  await runSql(admin, `create database ${name} ${options}`);
  onCleanup(() => runSql(admin, `drop database ${name} with (force)`));
  return Object.assign(new URL(admin), { pathname: name }).href;
}

export async function runSql(url: string, text: string) {
  const client = new Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Describes the same tests once for each database. */
export function describeOnEachStore(
  title: string,
  body: (newDatabase: () => Promise<string>) => void,
) {
  describe(`${title}, on SQLite`, () => body(async () => scratchPath()));
  describeWithPostgres(`${title}, on PostgreSQL`, () => body(() => newPostgresDatabase()));
}

/** Runs statements on either kind of database, as another program would. */
export async function tamperWith(location: string, text: string) {
  if (location.startsWith('postgres')) await runSql(location, text);
  else new Database(location).exec(text).close();
}

/** All that is stored, as text: a stopped SQLite file's bytes and those beside it, or PostgreSQL's rows. */
export async function contentsOf(location: string) {
  if (!location.startsWith('postgres')) {
    const folder = dirname(location);
    return readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), 'latin1'))
      .join('');
  }
  const tables = await runSql(
    location,
    "select tablename from pg_tables where schemaname = 'public'",
  );
  return JSON.stringify(
    await Promise.all(
      tables.map(({ tablename }) => runSql(location, `select * from ${tablename}`)),
    ),
  );
}
