import type { ComponentChildren, InputHTMLAttributes, JSX, SelectHTMLAttributes } from 'preact';
import { useId } from 'preact/hooks';

// Forms keep what is typed by themselves. A field that nobody has touched follows its `defaultValue`.

export interface Filled {
  /** Empty if there is no such field. The button that was pressed counts as one. */
  text(name: string): string;
  /** Null if it is blank. */
  number(name: string): number | null;
}

/** A form's `onSubmit`. */
export function submitting(action: (form: Filled) => unknown): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    event.stopPropagation();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    const button = event.submitter as HTMLButtonElement | undefined;
    if (button?.name) data.set(button.name, button.value);
    const text = (name: string): string => (data.get(name) as string | null) ?? '';
    action({ text, number: (name) => (text(name).trim() === '' ? null : Number(text(name))) });
  };
}

type InputProps = { label: string } & Omit<InputHTMLAttributes<HTMLInputElement>, 'ref'>;

export function TextField({ label, ...input }: InputProps): JSX.Element {
  return (
    <label>
      {label}
      <input dir="auto" autocomplete="off" {...(input as object)} />
    </label>
  );
}

export function NumberField(props: InputProps): JSX.Element {
  return <TextField type="number" {...props} />;
}

/** A checkbox, or with `type` a radio button. A form has its `value`, or else "on", only while it is checked. */
export function CheckField({
  children,
  ...input
}: Omit<InputProps, 'label'> & { children: ComponentChildren }): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" {...(input as object)} />
      <span>{children}</span>
    </label>
  );
}

type SelectProps = { label: string; children: ComponentChildren } & Omit<
  SelectHTMLAttributes<HTMLSelectElement>,
  'ref'
>;

export function SelectField({ label, ...select }: SelectProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} {...(select as object)} />
    </div>
  );
}

/** `chosen` is selected until someone chooses another. */
export function options(
  choices: readonly (readonly [value: string | number, text: string])[],
  chosen?: string | number | null,
): JSX.Element[] {
  return choices.map(([value, text]) => (
    <option key={value} value={value} {...{ defaultSelected: value === chosen }}>
      {text}
    </option>
  ));
}

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}
