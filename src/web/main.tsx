import { render } from "preact";
import { App } from "./app.js";
import { watchPointer } from "./parts/pointer.js";

document.getElementById("from-disk")?.remove();
watchPointer();
render(<App />, document.body);
