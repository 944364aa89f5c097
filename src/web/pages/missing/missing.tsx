import type { JSX } from 'preact';
import { mount, Page, To } from '../../shell/page';

function Missing(): JSX.Element {
  return (
    <Page title="No such page">
      <p>
        Check the address. Lane 7's display is at <To path="lanes/7">/lanes/7</To>, and its scorer
        at <To path="lanes/7/score">/lanes/7/score</To>.
      </p>
    </Page>
  );
}

mount(<Missing />);
