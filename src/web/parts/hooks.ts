import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

type Events = WindowEventMap;

/** Listens to the window. An event is caught on its way down, so that its target can see whether it is taken. */
export function useListener<Type extends keyof Events>(type: Type, act: (event: Events[Type]) => void): void {
  const latest = useRef(act);
  latest.current = act;
  useLayoutEffect(() => {
    const listener = (event: Events[Type]): void => latest.current(event);
    addEventListener(type, listener, true);
    return () => removeEventListener(type, listener, true);
  }, []);
}

/** A part of the page that is fetched when it is first shown. Undefined until it arrives. */
export function useModule<Module>(load: () => Promise<Module>): Module | "failed" | undefined {
  const [loaded, setLoaded] = useState<Module | "failed">();
  useEffect(() => void load().then(setLoaded, () => setLoaded("failed")), []);
  return loaded;
}

/** An element's width in pixels, for text that must keep a readable size. */
export function useWidth(): [RefObject<HTMLDivElement | null>, number] {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => setWidth(element.current?.clientWidth ?? 0);
    const observer = new ResizeObserver(measure);
    observer.observe(element.current as Element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, width];
}
