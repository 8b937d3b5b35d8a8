import "@fontsource/jersey-15/latin-400.css";
import "./styles/base.css";
import "./styles/page.css";
import "./styles/pane.css";
import "./styles/messages.css";
import "./styles/cards.css";
import "./styles/composer.css";
import "./styles/activity.css";
import "./styles/project.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { Connection } from "./connection.ts";
import { readOptions } from "./options.ts";
import { followProject, project } from "./project.tsx";

const connection = new Connection(`ws://${location.host}/sandbox/control`);
await followProject();
render(
  <App connection={connection} options={readOptions(new URL(location.href), project.value?.players)} />,
  document.body,
);
