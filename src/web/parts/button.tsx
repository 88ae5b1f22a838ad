import type { ButtonHTMLAttributes, JSX } from "preact";

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** Its words or, if it holds a picture, its name. */
  readonly label: string;
  /** It does nothing, but can still have the focus, so that the keyboard keeps its place. */
  readonly isOff?: boolean;
  readonly onPress: () => void;
}

export function Button({ label, isOff, onPress, children, ...attributes }: Props): JSX.Element {
  const name = children ? { title: label, "aria-label": label } : {};
  return (
    <button type="button" aria-disabled={isOff} onClick={() => isOff || onPress()} {...name} {...attributes}>
      {children ?? label}
    </button>
  );
}
