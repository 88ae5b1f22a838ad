import { useEffect, useState } from "preact/hooks";

/** A part of the page that is fetched when it is first shown. Undefined until it arrives. */
export function useModule<Module>(load: () => Promise<Module>): Module | "failed" | undefined {
  const [loaded, setLoaded] = useState<Module | "failed">();
  useEffect(() => void load().then(setLoaded, () => setLoaded("failed")), []);
  return loaded;
}
