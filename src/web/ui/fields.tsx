import type { InputHTMLAttributes, JSX, SelectHTMLAttributes } from 'preact';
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

type Attributes = Omit<InputHTMLAttributes<HTMLInputElement>, 'ref'>;
export type InputProps = Attributes & { label: string; onText?: (text: string) => void };

export function TextField({ label, onText, ...input }: InputProps): JSX.Element {
  return (
    <label>
      {label}
      <input
        dir="auto"
        autocomplete="off"
        onInput={(event) => onText?.(event.currentTarget.value)}
        {...(input as object)}
      />
    </label>
  );
}

export function NumberField(props: InputProps): JSX.Element {
  return <TextField type="number" {...props} />;
}

type CheckProps = Attributes & { onCheck?: (isChecked: boolean) => void };

/** A checkbox, or with `type` a radio button. A form has its `value`, or else "on", only while it is checked. */
export function CheckField({ children, onCheck, ...input }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        onChange={(event) => onCheck?.(event.currentTarget.checked)}
        {...(input as object)}
      />
      <span>{children}</span>
    </label>
  );
}

type Choice<Value> = readonly [value: Value, text: string];

interface SelectProps<Value> extends Pick<SelectHTMLAttributes, 'name' | 'required' | 'disabled'> {
  label: string;
  /** A number by itself is its own text. */
  choices: readonly (Choice<Value> | (Value & number))[];
  /** Selected until someone chooses another. With `value` instead, the page keeps the choice. */
  chosen?: Value | null;
  value?: Value;
  onChoose?: (value: Value) => void;
}

/** One that is `required` begins with nothing chosen. */
export function SelectField<Value extends string | number>(props: SelectProps<Value>): JSX.Element {
  const { label, choices, chosen, onChoose, ...select } = props;
  const id = useId();
  const all = choices.map((each): Choice<Value> =>
    typeof each === 'number' ? [each, `${each}`] : each,
  );
  if (select.required) all.unshift(['' as Value, 'Choose…']);
  const choose = (index: number): void => all[index] && onChoose?.(all[index][0]);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} {...select} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options(all, chosen)}
      </select>
    </div>
  );
}

export function options<Value extends string | number>(
  choices: readonly Choice<Value>[],
  chosen?: Value | null,
): JSX.Element[] {
  return choices.map(([value, text]) => (
    <option key={value} value={value} {...{ defaultSelected: value === chosen }}>
      {text}
    </option>
  ));
}

/** For a list whose order people set. `name` is for a screen reader. */
export function MoveUpButton<Item>(props: {
  name: string;
  list: readonly Item[];
  index: number;
  onChange: (list: Item[]) => void;
}): JSX.Element {
  const { name, list, index, onChange } = props;
  const move = (): void =>
    onChange(list.toSpliced(index - 1, 2, ...list.slice(index - 1, index + 1).reverse()));
  return (
    <button type="button" aria-label={`Move ${name} up`} disabled={index === 0} onClick={move}>
      ↑
    </button>
  );
}

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}
