import { overHttp, overSocket } from '../support/clients';
import { HOUR_MS, moveClock } from '../support/clock';
import { describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { changesIn } from '../support/history';
import { eventually, range } from '../support/inbox';
import { STAFF_TOKEN, startOneOrTwo, startTestService } from '../support/service';
import { codeOf, startCentre } from '../support/visits';

const DISPLAY = { role: 'VIEWER', label: 'Lane 7 display' } as const;

describeOnEachStore('pairing', (newDatabase) => {
  const start = async () => {
    const { here, there } = await startOneOrTwo({
      database: await newDatabase(),
      staffToken: STAFF_TOKEN,
      private: true,
    });
    return { api: here.api, url: there.url, device: overHttp(there.url) };
  };

  test('gives a device on a private server its token and its page, once', async () => {
    const { api, url, device } = await start();
    const { code, secret } = await device.send(d.RequestPairingDocument);
    expect(code).toMatch(/^[^AEIOUY\W\d]{4}-[^AEIOUY\W\d]{4}$/);
    expect(await device.send(d.CollectPairingDocument, { secret })).toBeNull();
    const approve = (pairingCode: string) =>
      codeOf(api, d.IssueTokenDocument, { ...DISPLAY, pairingCode, page: '/lanes/7' });
    const tries = await Promise.all(
      [` ${code.toLowerCase().replace('-', ' – ')} `, code].map(approve),
    );
    expect(tries.sort()).toEqual(['NOT_FOUND', undefined]);
    for (let tries = 0; tries < 2; tries++) {
      const { token, page } = (await device.send(d.CollectPairingDocument, { secret }))!;
      expect([
        page,
        (await overHttp(url, token.token).send('{ caller { token { label } } }')).token.label,
      ]).toEqual(['/lanes/7', DISPLAY.label]);
    }
    expect([(await api.send(d.GetTokensDocument)).length, (await changesIn(api)).length]).toEqual([
      1, 1,
    ]);

    const late = await device.send(d.RequestPairingDocument);
    moveClock(10 * 60_000);
    expect([
      await approve(late.code),
      await codeOf(device, d.CollectPairingDocument, { secret }),
    ]).toEqual(['NOT_FOUND', 'NOT_FOUND']);
  });

  test('a token that renews lasts from its last use, and an open socket is one', async () => {
    const { api, url } = await start();
    const issue = async (renews: boolean) =>
      (await api.send(d.IssueTokenDocument, { ...DISPLAY, renews, validForSeconds: 10 * 3600 }))
        .token;
    const [used, open, idle, fixed] = [
      await issue(true),
      await issue(true),
      await issue(true),
      await issue(false),
    ];
    await overSocket(url, open).send('{ __typename }');
    for (const hours of [6, 6]) {
      moveClock(hours * HOUR_MS);
      await overHttp(url, fixed).attempt('{ __typename }');
      const { token } = await overHttp(url, used).send(
        '{ caller { token { expiresAt lastUsedAt } } }',
      );
      expect(Math.round((Date.parse(token.expiresAt) - Date.now()) / HOUR_MS)).toBe(10);
      await eventually(async () => {
        const fresh = (await api.send(d.GetTokensDocument)).filter(
          (each) => each.renews && Date.now() - Date.parse(each.lastUsedAt!) < HOUR_MS,
        );
        expect(fresh).toHaveLength(2);
      });
    }
    const codes = await Promise.all(
      [used, open, idle, fixed].map((each) => codeOf(overHttp(url, each), '{ __typename }')),
    );
    expect(codes).toEqual([undefined, undefined, 'UNAUTHENTICATED', 'UNAUTHENTICATED']);
  });
});

test.each([
  '//example.com',
  'https://example.com',
  '/\\example.com',
  '/.//example.com',
  '/a/../../b',
  'lanes/7',
  '/#token=x',
])('the page %s is refused, and its code stays good', async (page) => {
  const { api } = await startCentre();
  const { code: pairingCode } = await api.send(d.RequestPairingDocument);
  expect(await codeOf(api, d.IssueTokenDocument, { ...DISPLAY, pairingCode, page })).toBe(
    'BAD_USER_INPUT',
  );
  expect(await codeOf(api, d.IssueTokenDocument, { ...DISPLAY, pairingCode })).toBeUndefined();
});

test('a token may try ten wrong codes a minute, and an address may have 200 pairings open', async () => {
  const { api, holderOf } = await startCentre();
  const desk = await holderOf({ role: 'DESK' });
  const tries = await Promise.all(
    range(1, 12).map(() =>
      codeOf(desk, d.IssueTokenDocument, { ...DISPLAY, pairingCode: 'BBBB-BBBB' }),
    ),
  );
  expect(tries.sort()).toEqual([...Array(10).fill('NOT_FOUND'), 'RATE_LIMITED', 'RATE_LIMITED']);
  for (let open = 0; open < 199; open++) await api.send(d.RequestPairingDocument);
  const { code: pairingCode } = await api.send(d.RequestPairingDocument);
  expect(await codeOf(api, d.RequestPairingDocument)).toBe('LIMIT_EXCEEDED');
  await api.send(d.IssueTokenDocument, { ...DISPLAY, pairingCode });
  expect(await codeOf(api, d.RequestPairingDocument)).toBeUndefined();
});

test("a lane's number alone leads to its display", async () => {
  const { url } = await startTestService();
  for (const path of ['/7', '/07/']) expect((await fetch(url + path)).url).toBe(`${url}/lanes/7`);
});
