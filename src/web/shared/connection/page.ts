import { useEffect, useState } from 'preact/hooks';
import { followLane, type LanePicture } from './follow-lane';
import { Link, type Status } from './link';
import { authorization, saveToken, takeFromLink } from './token';

/** The page's one connection. */
export const link = new Link(`${location.origin.replace(/^http/, 'ws')}/graphql`, authorization);

addEventListener('hashchange', () => takeFromLink() && link.reconnect());

export function switchToken(token: string): void {
  saveToken(token);
  link.reconnect();
}

export function useStatus(): Status {
  const [status, setStatus] = useState(link.status);
  useEffect(() => {
    setStatus(link.status);
    return link.watchStatus(() => setStatus(link.status));
  }, []);
  return status;
}

/** Null for an empty lane; undefined until the server has said. */
export function useLane(lane: number): LanePicture | null | undefined {
  const [picture, setPicture] = useState<LanePicture | null>();
  useEffect(() => followLane(link, lane, setPicture), [lane]);
  return picture;
}

/** From a path such as /lanes/7/score. */
export function laneOfPage(): number {
  return Number(location.pathname.split('/')[2]);
}
