import { render } from "preact";
import { App } from "./app/App.js";
import { LESSONS } from "./app/lessons.js";
import logo from "./app/logo.svg?inline";
import { keepOffline } from "./app/offline.js";
import "./ui/doubleClick.js";
import "./styles/base.css";
import "./styles/player.css";
import "./styles/transport.css";
import "./styles/panels.css";
import "./styles/views.css";
import "./styles/layout.css";
import "./styles/presenter.css";
import "./styles/narrow.css";

// Set here, so that the single file has its icon too.
document.querySelector("link[rel=icon]")?.setAttribute("href", logo);
render(<App lessons={LESSONS} />, document.body.appendChild(document.createElement("div")));
keepOffline();
