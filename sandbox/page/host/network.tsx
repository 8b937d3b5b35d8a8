import type { VNode } from "preact";
import { sandboxText } from "../../text.ts";
import { useClient } from "../client.ts";
import { Tool } from "../widgets.tsx";

const text = sandboxText.network;
const CHOICES_MS = { delayMs: [0, 30, 60, 120, 200, 400], jitterMs: [0, 20, 50, 100, 200] };

export function NetworkBar(): VNode {
  const client = useClient();
  const { network } = client.view;
  return (
    <div class="activity-bar network-bar">
      {(["delayMs", "jitterMs"] as const).map((name) => (
        <label key={name}>
          {text[name]}
          <select
            value={network[name]}
            onChange={({ currentTarget }) =>
              client.do("setNetwork", { ...network, [name]: Number(currentTarget.value) })
            }
          >
            {CHOICES_MS[name].map((ms) => (
              <option key={ms} value={ms}>
                {ms} ms
              </option>
            ))}
          </select>
        </label>
      ))}
      <Tool
        icon="alert"
        label={text.drop}
        caption={text.dropCaption}
        onClick={() => client.do("dropConnection")}
      />
    </div>
  );
}
