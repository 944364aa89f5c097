import { useEffect, useRef, useState } from 'preact/hooks';
import {
  GetLanesInUseDocument,
  type NewsFragment,
  type SheetFragment,
  WatchLaneDocument,
} from '../../../../schema/documents';
import { request, watch } from './api';
import { useStatus } from './socket';

/** Starts reporting lanes' pictures, null for an empty lane. Returns the function that stops it. */
type Source<Picture> = (report: (lane: number, picture: Picture | null) => void) => () => void;

export interface LiveLanes<Picture> {
  readonly pictures: ReadonlyMap<number, Picture>;
  /** The lanes that had a game on connecting; undefined until that is known. */
  readonly inUse?: readonly number[];
}

/** Keeps the newest picture of each lane, and nothing older. `source` is used once. */
export function useLiveLanes<Picture>(source: Source<Picture>): LiveLanes<Picture> {
  const [state, setState] = useState<LiveLanes<Picture>>({ pictures: new Map() });
  const heard = useRef(new Set<number>());
  const isLive = useStatus() === 'live';

  useEffect(
    () =>
      source((lane, picture) => {
        heard.current.add(lane);
        setState(({ pictures, inUse }) => {
          const next = new Map(pictures);
          if (picture) next.set(lane, picture);
          else next.delete(lane);
          return {
            pictures: next,
            inUse: picture ? inUse : inUse?.filter((each) => each !== lane),
          };
        });
      }),
    [],
  );

  // A lane that has never had a game sends no snapshot. Only a query tells that silence from a slow
  // answer, or shows that the server has come back with another database.
  useEffect(() => {
    if (!isLive) return heard.current.clear();
    void request(GetLanesInUseDocument, {}).then(({ lanes }) => {
      const inUse = lanes.map((lane) => lane.number);
      const stays = ([lane]: [number, Picture]): boolean =>
        inUse.includes(lane) || heard.current.has(lane);
      setState(({ pictures }) => ({ pictures: new Map([...pictures].filter(stays)), inUse }));
    });
  }, [isLive]);

  return state;
}

export interface LanePicture {
  readonly game: SheetFragment;
  readonly news: NewsFragment;
}

/** Null for an empty lane; undefined until the server has said. */
export function useLane(lane: number): LanePicture | null | undefined {
  const { pictures, inUse } = useLiveLanes<LanePicture>((report) =>
    watch(WatchLaneDocument, { lane }, ({ scoreUpdated: news }) => {
      const game = news.lane?.game;
      report(lane, game ? { game, news } : null);
    }),
  );
  return pictures.get(lane) ?? (inUse?.includes(lane) === false ? null : undefined);
}

/** From a path such as /lanes/7/score. */
export function laneOfPage(): number {
  return Number(location.pathname.split('/')[2]);
}
