// A control that has the focus only because it was clicked does not keep Space and the arrow keys to itself.
let clicked: Element | null = null;

export const wasClicked = (element: Element): boolean => element === clicked;

export function watchClicks(): void {
  addEventListener("pointerdown", ({ target }) => {
    clicked = (target as Element).closest("button, [type=radio]");
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Tab") clicked = null;
  });
}
