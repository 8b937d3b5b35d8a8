import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { APPLICATION } from "../../cast.ts";
import type { ActionArguments } from "../../control-protocol.ts";
import { sandboxText as text } from "../../text.ts";
import { ATTACHMENT } from "../../upload.ts";
import { channelTitle, useClient } from "../client.ts";
import type { ActionResult } from "../connection.ts";
import { Avatar, Tool } from "../widgets.tsx";
import { AttachmentSlot, encodeUpload } from "./attachments.tsx";
import { useAutocomplete } from "./autocomplete.ts";
import { helpFor, isComplete, readCommand, type Suggestion, type TypedCommand } from "./slash.ts";
import { Suggestions } from "./suggestions.tsx";

function Launcher({ onLaunch }: { onLaunch(): void }): VNode {
  const label = text.composer.launch(APPLICATION.name);
  return (
    <div class="popover">
      <p class="popover-heading">{text.composer.launcher}</p>
      <button type="button" class="suggestion" aria-label={label} onClick={onLaunch}>
        <Avatar who="bot" />
        <span>
          <strong>{label}</strong> <small>{text.composer.launchHint}</small>
        </span>
      </button>
    </div>
  );
}

export function Composer(): VNode {
  const client = useClient();
  const { channel } = client;
  const input = useRef<HTMLInputElement>(null);
  const listId = useId();
  const [draft, setDraft] = useState("");
  const [moved, setMoved] = useState<number | null>(null);
  const [launcherOpen, setLauncherOpen] = useState(false);
  const [files, setFiles] = useState<Readonly<Record<string, File | undefined>>>({});

  const { commands, choices } = useAutocomplete(draft);
  const slots =
    readCommand(draft, commands)?.command?.options?.filter(({ type }) => type === ATTACHMENT) ?? [];
  const help = launcherOpen ? null : helpFor(draft, commands, choices ?? []);
  const suggestions = help?.suggestions ?? [];
  // An option's choices are only offered until something is typed, so that Enter can leave it empty.
  const highlighted = moved ?? (help?.option && /[ :]$/.test(draft) ? -1 : 0);

  function edit(next: string): void {
    setDraft(next);
    setMoved(null);
    setLauncherOpen(false);
    if (next === "") setFiles({});
    // The notice of the last failure would cover the place for a file.
    else client.failure.value = null;
  }

  function attach(name: string, file: File | undefined): void {
    setFiles({ ...files, [name]: file });
    input.current?.focus();
  }

  async function run({ name, values }: TypedCommand): Promise<ActionResult<"command">> {
    const options: ActionArguments["command"][2] = { ...values };
    for (const slot of slots) {
      const file = files[slot.name];
      if (file) options[slot.name] = await encodeUpload(file);
    }
    return client.call("command", channel.key, name, options);
  }

  function send(line: string): void {
    const typed = readCommand(line.trim(), commands);
    if (typed) client.awaitAnswer(run(typed));
    else if (line.trim()) client.do("say", channel.key, line);
    edit("");
  }

  function choose(suggestion: Suggestion): void {
    const typed = readCommand(suggestion.draft, commands);
    if (typed && !suggestion.isLabel && isComplete(typed)) send(suggestion.draft);
    else edit(suggestion.draft);
    input.current?.focus();
  }

  function submit(): void {
    const suggestion = suggestions[highlighted];
    if (suggestion) choose(suggestion);
    else send(draft);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { length } = suggestions;
    const completion = suggestions[Math.max(highlighted, 0)];
    if (event.key === "Enter" && !event.isComposing) submit();
    else if (event.key === "Escape") edit("");
    else if (event.key === "ArrowDown" && length > 0) setMoved((highlighted + 1) % length);
    else if (event.key === "ArrowUp" && length > 0)
      setMoved((Math.max(highlighted, 0) + length - 1) % length);
    else if (event.key === "Tab" && !event.shiftKey && completion && completion.draft !== draft)
      edit(completion.draft);
    else return;
    event.preventDefault();
  }

  function launch(): void {
    setLauncherOpen(false);
    client.awaitAnswer(client.call("launch", channel.key));
  }

  return (
    <div class="composer">
      {help && (
        <Suggestions id={listId} help={help} choices={choices} highlighted={highlighted} onChoose={choose} />
      )}
      {launcherOpen && <Launcher onLaunch={launch} />}
      {slots.map((option) => (
        <AttachmentSlot
          key={option.name}
          option={option}
          file={files[option.name]}
          onChange={(file) => attach(option.name, file)}
        />
      ))}
      <Tool
        icon="gamepad"
        label={text.composer.launcher}
        pressed={launcherOpen}
        onClick={() => setLauncherOpen(!launcherOpen)}
      />
      <input
        ref={input}
        type="text"
        role="combobox"
        aria-label={text.composer.label}
        aria-expanded={help !== null}
        aria-controls={help ? listId : undefined}
        aria-activedescendant={suggestions[highlighted] && `${listId}-${highlighted}`}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        maxLength={2000}
        placeholder={text.composer.placeholder(channelTitle(channel))}
        value={draft}
        onInput={({ currentTarget }) => edit(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <Tool icon="send" label={text.composer.send} onClick={submit} />
    </div>
  );
}
