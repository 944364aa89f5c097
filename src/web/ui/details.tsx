import type { JSX } from 'preact';

type Value = string | number | boolean | null | undefined;

/** What has changed, from what and to what. */
export function Details({
  details,
}: {
  details: readonly { what: string; before?: Value; after?: Value }[];
}): JSX.Element {
  const textOf = (value: Value): string =>
    value === true ? 'yes' : value === false ? 'no' : String(value ?? '') || 'nothing';
  return (
    <ul class="details">
      {details.map(({ what, before, after }, index) => (
        <li key={index}>
          <bdi>{what}</bdi>: <bdi class="quiet">{textOf(before)}</bdi> →{' '}
          <b>
            <bdi>{textOf(after)}</bdi>
          </b>
        </li>
      ))}
    </ul>
  );
}
