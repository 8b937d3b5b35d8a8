import type { RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ACCOUNTS } from "../../cast.ts";
import { sandboxText as text } from "../../text.ts";
import type { RunningActivity } from "../../view.ts";
import { channelTitle, useClient } from "../client.ts";
import type { Layout, PageOptions } from "../options.ts";
import { project } from "../project.tsx";
import { Tool } from "../widgets.tsx";
import { NetworkBar } from "./network.tsx";
import { RpcHost } from "./rpc-host.ts";

const PHONE_INSETS_PX = { top: 32, right: 0, bottom: 20, left: 0 };
const INSETS_DELAY_MS = 400;
const FOCUS_CHECK_MS = 250;

type FrameRef = RefObject<HTMLIFrameElement | null>;

/** Discord supplies the insets some time after the page has loaded, so the sandbox is late too. */
function useSafeArea(frame: FrameRef, phone: boolean, loaded: boolean): void {
  useEffect(() => {
    if (!loaded) return;
    const timer = setTimeout(() => {
      const style = frame.current?.contentDocument?.documentElement.style;
      for (const [side, px] of Object.entries(PHONE_INSETS_PX)) {
        style?.setProperty(`--discord-safe-area-inset-${side}`, `${phone ? px : 0}px`);
      }
    }, INSETS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [frame, phone, loaded]);
}

/** No event tells a page that focus went from one of its frames to another. */
function KeyboardHint({ frame }: { frame: FrameRef }): VNode {
  const [focused, setFocused] = useState(false);
  useEffect(() => {
    const timer = setInterval(() => setFocused(document.activeElement === frame.current), FOCUS_CHECK_MS);
    return () => clearInterval(timer);
  }, [frame]);
  return (
    <span class="keyboard-hint" data-focused={focused}>
      {focused ? text.activity.hasKeyboard : text.activity.wantsKeyboard}
    </span>
  );
}

function frameAddress(
  { path }: RunningActivity,
  { frameOrigin, layout, reducesMotion }: PageOptions,
): string {
  const address = new URL(path, frameOrigin);
  if (layout === "phone") address.searchParams.set("platform", "mobile");
  if (reducesMotion) address.searchParams.set("reduced_motion", "true");
  return address.href;
}

function PhoneTools(): VNode {
  const { isHot, heldAs } = useClient();
  return (
    <>
      <Tool
        icon="hot"
        label={text.activity.hot}
        pressed={isHot.value}
        onClick={() => {
          isHot.value = !isHot.value;
        }}
      />
      <Tool
        icon="rotate"
        label={text.activity.rotate}
        pressed={heldAs.value === "landscape"}
        onClick={() => {
          heldAs.value = heldAs.value === "portrait" ? "landscape" : "portrait";
        }}
      />
    </>
  );
}

/** Keyed by the frame's id. Layouts only restyle the iframe, since moving it would reload it. */
export function ActivityWindow({ activity }: { activity: RunningActivity }): VNode {
  const client = useClient();
  const { options } = client;
  const frame = useRef<HTMLIFrameElement>(null);
  const [launched] = useState(activity);
  const [loaded, setLoaded] = useState(false);
  const [isNetworkShown, setIsNetworkShown] = useState(project.peek() !== null);
  const layout = client.layout.value;

  useLayoutEffect(() => {
    const host = frame.current && new RpcHost(frame.current, client, launched);
    return () => {
      host?.close();
      client.showDialog(null);
      client.layout.value = client.options.layout;
      client.orientationLock.value = null;
    };
  }, [client, launched]);
  useSafeArea(frame, layout === "phone", loaded);

  function arrange(next: Layout): void {
    client.layout.value = next;
    if (next !== "pip") frame.current?.focus();
  }

  return (
    <div
      class="activity"
      data-layout={layout}
      data-orientation={client.orientation}
      inert={client.dialog.value !== null}
    >
      <div class="activity-bar" role="toolbar" aria-label={text.activity.controls}>
        <strong>{channelTitle(activity.channel)}</strong>
        {layout === "pip" ? (
          <Tool
            icon="expand"
            label={text.activity.expand}
            caption={text.activity.expand}
            onClick={() => arrange(options.layout === "phone" ? "phone" : "focused")}
          />
        ) : (
          <>
            <KeyboardHint frame={frame} />
            <Tool
              icon="pip"
              label={text.activity.pip}
              caption={text.activity.pipCaption}
              onClick={() => arrange("pip")}
            />
            <Tool
              icon="phone"
              label={text.activity.phone}
              pressed={layout === "phone"}
              onClick={() => arrange(layout === "phone" ? "focused" : "phone")}
            />
            {layout === "phone" && <PhoneTools />}
            <Tool
              icon="network"
              label={text.network.title}
              pressed={isNetworkShown}
              onClick={() => setIsNetworkShown(!isNetworkShown)}
            />
            <Tool icon="external" label={text.activity.popOut} onClick={() => client.do("popOut")} />
          </>
        )}
        <Tool
          icon="leave"
          label={text.activity.leave}
          caption={text.activity.leaveCaption}
          onClick={() => client.do("leaveActivity")}
        />
      </div>
      {isNetworkShown && layout !== "pip" && <NetworkBar />}
      <div class="stage">
        <div class="screen">
          <iframe
            ref={frame}
            title={text.activity.frame(ACCOUNTS[client.user].name)}
            src={frameAddress(launched, options)}
            sandbox="allow-scripts allow-same-origin allow-forms allow-pointer-lock"
            allow="autoplay; encrypted-media"
            onLoad={() => setLoaded(true)}
          />
        </div>
      </div>
    </div>
  );
}
