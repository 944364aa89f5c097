import { type ComponentChildren, type JSX, render } from 'preact';
import { useEffect, useId } from 'preact/hooks';
import { addressOf } from '../browser/address';
import '../browser/old-browsers';
import { handOverTo } from '../browser/token';
import { ConnectionNotice } from '../connection/connection-notice';
import { whyHidden } from '../connection/hooks';
import { startOutbox } from '../connection/outbox';
import { OutboxNotice } from '../connection/outbox-notice';
import { RivalNotice, TokenBadge } from '../connection/token-badge';
import { TokenFaultNotice, tokenWanted } from '../connection/token-dialog';
import '../ui/base.css';
import { ignoreDoubleTaps } from '../ui/double-taps';
import './page.css';

type Links = Record<string, string>;

const MAIN_LINKS: Links = {
  Lanes: '',
  Leagues: 'leagues',
  Tournaments: 'tournaments',
  Desk: 'desk',
};

export function mount(page: JSX.Element): void {
  ignoreDoubleTaps();
  startOutbox();
  render(page, document.body);
}

interface PageProps {
  title: string;
  /** Each one's words and path. */
  links?: Links;
  /** Whether it says by itself what is waiting to be sent. */
  hasOwnOutbox?: boolean;
  /** Whether it works without the page's connection, and so without a token. */
  isUnconnected?: boolean;
  children?: ComponentChildren;
}

/** What every page but the display and the playground is drawn in. */
export function Page({
  title,
  links = MAIN_LINKS,
  hasOwnOutbox,
  isUnconnected,
  children,
}: PageProps): JSX.Element {
  useEffect(
    () => void (document.title = title === 'Live Lanes' ? title : `${title} · Live Lanes`),
    [title],
  );
  return (
    <>
      <header>
        <h1 dir="auto">{title}</h1>
        <nav>
          {Object.entries(links).map(([words, path]) => (
            <To key={words} path={path}>
              {words}
            </To>
          ))}
        </nav>
      </header>
      <main>
        <RivalNotice />
        <TokenFaultNotice />
        {!hasOwnOutbox && <OutboxNotice />}
        {children}
        {!isUnconnected && <ConnectionNotice />}
      </main>
      <footer>
        <TokenBadge />
      </footer>
    </>
  );
}

/** A page whose subject has not arrived: undefined so far, or null for good. */
export function AbsentPage({
  noun,
  found,
}: {
  noun: string;
  found: null | undefined;
}): JSX.Element {
  if (found === null && whyHidden.value) {
    return (
      <Page title="Not public">
        <div class="row">
          <p class="grow quiet">{whyHidden.value}</p>
          <SignInButton />
        </div>
      </Page>
    );
  }
  return (
    <Page title={found === null ? `No such ${noun}` : 'Live Lanes'}>
      <p class="quiet">
        {found === null
          ? `There is no ${noun} at this address. It may have been removed.`
          : 'Connecting…'}
      </p>
    </Page>
  );
}

/** A link to one of the server's paths. */
export function To({ path, children }: { path: string; children: ComponentChildren }): JSX.Element {
  return (
    <a href={addressOf(path)} dir="auto" onClick={() => handOverTo(path)}>
      {children}
    </a>
  );
}

export function goTo(path: string): void {
  handOverTo(path);
  location.assign(addressOf(path));
}

interface CardProps {
  title: string;
  /** Buttons and the like, beside the title. They are not printed. */
  tools?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

export function Card({ title, tools, class: kind = '', children }: CardProps): JSX.Element {
  const id = useId();
  return (
    <section class={`card ${kind}`} aria-labelledby={id}>
      <div class="row">
        <h2 id={id} dir="auto">
          {title}
        </h2>
        {tools && <div class="row tools">{tools}</div>}
      </div>
      {children}
    </section>
  );
}

export function PrintButton(): JSX.Element {
  return (
    <button type="button" onClick={() => print()}>
      Print
    </button>
  );
}

export function SignInButton(): JSX.Element {
  return (
    <button type="button" onClick={() => (tokenWanted.value = 'This needs a desk token.')}>
      Staff sign-in
    </button>
  );
}
