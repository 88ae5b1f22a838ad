import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./button.js";

/** What is wrong with a link. It floats above the page, so that nothing moves when it comes or goes. */
export function Notice({ faults }: { readonly faults: readonly string[] }): JSX.Element | null {
  const [isClosed, setClosed] = useState(false);
  // Back can bring the same link again.
  useEffect(() => setClosed(false), [faults.join()]);
  if (faults.length === 0 || isClosed) return null;
  return (
    <div class="notice" role="alert">
      <div>
        <strong>This link may be damaged,</strong> so check that the page shows what was meant:
        <ul>
          {faults.map((fault) => (
            <li key={fault}>{fault}</li>
          ))}
        </ul>
      </div>
      <Button label="Close" onPress={() => setClosed(true)} />
    </div>
  );
}
