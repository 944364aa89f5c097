import { connectionFor } from '../../src/store/engines/postgres-url';

const CHECKED = { rejectUnauthorized: true };

test.each([
  ['postgres://db.example/a', {}, CHECKED],
  ['postgres://me:p,w@db.example/a?ssl=0', {}, CHECKED],
  ['postgres://localhost/a?host=db.example', {}, CHECKED],
  ['postgres:///a', { PGHOST: 'db.example', PGSSLMODE: 'disable' }, CHECKED],
  ['postgres://127.0.0.1.example/a', {}, CHECKED],
  ['postgres://db.example/a?sslmode=verify-ca', {}, CHECKED],
  ['postgres://db.example/a?sslmode=require', {}, { rejectUnauthorized: false }],
  ['postgres://db.example/a?sslmode=disable', {}, false],
  ['postgres://[::1]/a', {}, false],
  ['postgres:///a?host=/run/postgresql', {}, false],
  ['postgres://localhost/a', { PGSSLMODE: 'verify-full' }, CHECKED],
])('%s with %j has the TLS %j', (url, environment, ssl) => {
  expect(connectionFor(url, environment).ssl).toEqual(ssl);
});

test.each([
  ['postgres://a.example:5432,b.example:5432/a', {}, 'give one host'],
  ['postgres://db.example/a?sslmode=verify', {}, 'sslmode must be'],
  ['postgres://db.example/a?channel_binding=require', {}, 'cannot honour channel_binding'],
  ['postgres://db.example/a', { PGCHANNELBINDING: 'require' }, 'cannot honour PGCHANNELBINDING'],
  ['postgres://db.example/a', { PGSSLROOTCERT: 'root.crt' }, 'put sslrootcert=FILE in the URL'],
])('%s with %j is refused: %s', (url, environment, message) => {
  expect(() => connectionFor(url, environment)).toThrow(message);
});
