import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ACCOUNTS, USER_KEYS, type UserKey } from "../cast.ts";
import { sandboxText as text } from "../text.ts";
import type { Connection } from "./connection.ts";
import type { PageOptions } from "./options.ts";
import { Pane } from "./pane.tsx";
import { ProjectBar, project } from "./project.tsx";
import { Steps } from "./steps.tsx";
import { Avatar, Tool } from "./widgets.tsx";

function Banner({ connection }: { connection: Connection }): VNode | null {
  const snapshot = connection.snapshot.value;
  const waiting = snapshot ? !snapshot.botOnline && text.botOffline : text.connecting;
  const news = connection.lost.value ? text.disconnected : waiting;
  return news ? (
    <p class="banner" role="status">
      {news}
    </p>
  ) : null;
}

export function App({ connection, options }: { connection: Connection; options: PageOptions }): VNode {
  const [users, setUsers] = useState(options.users);
  const [chosen, setChosen] = useState<UserKey | null>(null);
  useEffect(() => connection.show(users), [connection, users]);

  const snapshot = connection.snapshot.value;
  const absent = USER_KEYS.filter((user) => !users.includes(user));
  const [next] = absent;
  // A narrow screen has room for this pane alone.
  const front = users.find((user) => user === chosen) ?? users[0];

  function bringIn(user: UserKey, panes: readonly UserKey[]): void {
    setUsers(panes);
    setChosen(user);
  }

  return (
    <>
      <header class="masthead">
        <h1>
          <Avatar who="bot" />
          <span class="product">{text.product}</span> <span class="badge">{text.badge}</span>
        </h1>
        <p class="tagline">{text.tagline}</p>
        {snapshot && !project.value && <Steps snapshot={snapshot} panes={users.length} />}
        <nav class="people" aria-label={text.people}>
          {users.map((user) => (
            <button
              key={user}
              type="button"
              class="person"
              aria-label={ACCOUNTS[user].name}
              aria-pressed={user === front}
              onClick={() => setChosen(user)}
            >
              <Avatar who={user} />
            </button>
          ))}
          {next && (
            <Tool
              icon="addUser"
              label={text.addPerson}
              caption={text.addPerson}
              onClick={() => bringIn(next, [...users, next])}
            />
          )}
        </nav>
      </header>
      <Banner connection={connection} />
      {project.value && <ProjectBar {...project.value} />}
      <main class="panes" data-count={users.length}>
        {snapshot &&
          users.map((user, at) => (
            <Pane
              key={user}
              user={user}
              connection={connection}
              options={options}
              front={user === front}
              absent={absent}
              onSwitch={(other) => bringIn(other, users.with(at, other))}
              onClose={users.length > 1 ? () => setUsers(users.toSpliced(at, 1)) : null}
            />
          ))}
      </main>
    </>
  );
}
