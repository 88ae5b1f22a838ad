import { render } from "preact";
import { App } from "./app.js";
import { watchClicks } from "./parts/clicked.js";

document.getElementById("from-disk")?.remove();
watchClicks();
render(<App />, document.body);
