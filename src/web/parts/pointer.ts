// What the page remembers of the control that was last used.
let clicked: Element | null = null;
let anchor: { readonly field: Element; readonly top: number } | undefined;

/** A control that has the focus only because it was clicked leaves Space and the arrow keys to the lesson's player. */
export const wasClicked = (element: Element): boolean => element === clicked;

function anchorTo(target: EventTarget | null): void {
  const field = target instanceof Element && target.closest(".field :is(input, select)");
  anchor = field ? { field, top: field.getBoundingClientRect().top + scrollY } : undefined;
  // The browser's own anchoring would move the page a second time.
  document.body.style.overflowAnchor = anchor ? "none" : "";
}

/** A field changes the size of what stands above it. The page then scrolls as much, so the field stays under the finger. */
function keepAnchorInPlace(): void {
  const before = anchor;
  anchorTo(before?.field.isConnected ? before.field : null);
  if (before && anchor) scrollBy(0, anchor.top - before.top);
}

export function watchPointer(): void {
  addEventListener("pointerdown", ({ target }) => {
    clicked = (target as Element).closest("button, [type=radio], .player input");
    anchorTo(target);
  });
  addEventListener("focusin", ({ target }) => anchorTo(target));
  addEventListener("keydown", ({ key }) => {
    if (key === "Tab") clicked = null;
  });
  new ResizeObserver(keepAnchorInPlace).observe(document.body);
}
