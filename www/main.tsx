import { render } from "preact";
import { App } from "./app/App.js";
import { keepOffline } from "./app/offline.js";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/player.css";
import "./styles/panels.css";

render(<App />, document.body.appendChild(document.createElement("div")));
keepOffline();
