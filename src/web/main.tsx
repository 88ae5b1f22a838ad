import { render } from "preact";
import { App } from "./app.js";

document.getElementById("from-disk")?.remove();
render(<App />, document.body);
