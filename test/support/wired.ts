import { Bridge } from '../../src/bridge/bridge';
import { onCleanup } from './cleanup';
import { driveClock } from './clock';
import * as d from './documents';
import { scratchPath } from './files';
import { Inbox } from './inbox';
import { postPicture, startKit } from './kit';
import { startProxy } from './proxy';
import { laneAt, sheetOn } from './readings';
import { STAFF_TOKEN, startTestService } from './service';

export interface Throw {
  lane?: number;
  fells: readonly number[];
  foul?: boolean;
  /** The roles of those that are broken. */
  beams?: readonly number[];
}

/** A server, a bridge and a simulated kit, on one clock that only the test moves. */
export async function startWired({ lanes = [7], control = true } = {}) {
  const service = await startTestService({ staffToken: STAFF_TOKEN });
  const { api } = service;
  const clock = driveClock();
  const { token } = await api.send(d.IssueTokenDocument, { role: 'PINSETTER', label: 'Bridge' });
  const happenings = new Inbox<string>();
  const kit = await startKit(clock.now, () => happenings.put('a command'));
  const [proxy, queue] = [await startProxy(service.url), scratchPath('queue')];
  const logged: string[] = [];
  const counts = { pictures: 0, judged: 0, sent: 0 };
  const state = {
    isOnline: true,
    isConnected: false,
    camera: '',
    bridge: undefined as Bridge | undefined,
  };

  const log = (line: string) => {
    logged.push(line);
    if (/standing.*: /.test(line)) counts.judged++;
    if (/: sent /.test(line)) counts.sent++;
    if (/^(Connected|Cannot reach)/.test(line)) state.isConnected = line.startsWith('Connected');
    state.camera = /cameras at (http[^,]+\d)/.exec(line)?.[1] ?? state.camera;
    happenings.put(line);
  };
  const until = async (isDone: () => unknown) => {
    while (!isDone()) await happenings.next(String(isDone));
  };
  /** Until the bridge has done all that it can without time passing. */
  const settle = async () => {
    await kit.flush();
    await until(
      () =>
        state.isConnected === state.isOnline &&
        (!state.isOnline || counts.judged >= counts.pictures),
    );
    await until(() => kit.commands.length >= counts.sent);
    await kit.flush();
  };
  const pass = async (ms: number) => {
    await kit.flush();
    clock.advance(ms);
    await settle();
  };
  const startBridge = async (own = token) => {
    const sent = counts.sent;
    state.bridge?.stop();
    state.isConnected = false;
    state.bridge = new Bridge(
      { server: `${proxy.url}/graphql`, token: { get: () => own }, queue },
      clock,
      log,
    );
    await state.bridge.openlanelink({
      gateway: kit.url,
      listen: 0,
      lanes,
      control,
      beamSpacing: 1.5,
    });
    // It sets each lane's power once it has heard of it.
    await until(() => !control || !state.isOnline || counts.sent >= sent + lanes.length);
    await settle();
  };
  onCleanup(() => state.bridge?.stop());
  await startBridge();

  const picture = async (lane = 7) => {
    await kit.flush();
    counts.pictures++;
    expect(await postPicture(state.camera, lane, kit.machine(lane).standing)).toBe(200);
  };
  /** Up to the picture, which comes a second after the ball. */
  const roll = async (...throws: Throw[]) => {
    for (const { lane = 7, fells, foul, beams = [0, 1] } of throws) {
      const machine = kit.machine(lane);
      machine.standing = machine.standing.filter((pin) => !fells.includes(pin));
      if (foul) kit.foul(lane);
      for (const beam of beams) kit.breakBeam(lane, beam, 200 * beam);
    }
    await kit.flush();
    clock.advance(1000);
    for (const { lane } of throws) await picture(lane);
  };
  const finishCycles = async () => {
    do {
      await pass(8000);
      kit.endCycle();
    } while (kit.isCycling());
    await settle();
  };
  let commandsRead = 0;
  return {
    ...service,
    ...{
      clock,
      kit,
      proxy,
      logged,
      state,
      until,
      settle,
      pass,
      startBridge,
      picture,
      roll,
      finishCycles,
    },
    async bowl(...throws: Throw[]) {
      await roll(...throws);
      await settle();
      await pass(1000);
      await finishCycles();
    },
    /** Opens each lane for a party, which keeps its power on. */
    async open() {
      for (const lane of lanes) await api.send(d.OpenLaneDocument, { lane });
      await until(() => !control || lanes.every((lane) => kit.machine(lane).isOn));
      await pass(1000);
      commandsRead = kit.commands.length;
    },
    async setOnline(isOnline: boolean) {
      proxy.refuseNewLinks(!(state.isOnline = isOnline));
      if (!isOnline) proxy.cutAll();
      await settle();
    },
    /** Those since this was last asked. */
    newCommands: () =>
      kit.commands
        .slice(commandsRead, (commandsRead = kit.commands.length))
        .map(({ words }) => words),
    lane: (number = 7) => laneAt(api, number),
    sheet: (number = 7) => sheetOn(api, number),
  };
}
