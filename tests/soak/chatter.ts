/** Has these members of one lobby swap numbered reliable messages, and checks what each gets. */
export function startChatter(run, players) {
  const talkers = players.map((player) => ({
    player,
    lobby: player.seat.lobby,
    sent: 0,
    /** By sender: the latest number, and whether a loss has been reported since. */
    heard: new Map(
      players.filter((other) => other !== player).map(({ id }) => [id, { last: 0, isWarned: false }]),
    ),
  }));

  function say(talker) {
    if (talker.player.seat && talker.player.relay.state !== "closed")
      talker.lobby.send(new TextEncoder().encode(String(++talker.sent)));
  }

  for (const talker of talkers) {
    const { player, lobby, heard } = talker;
    lobby.on("message", ({ from, data }) => {
      const number = Number(new TextDecoder().decode(data));
      const { last, isWarned } = heard.get(from);
      run.count("messages: received");
      if (number > last + 1 && isWarned) run.count("messages: gaps that were reported");
      else if (number !== last + 1) run.violate("messages", `${player.name} got ${number} after ${last}`);
      heard.set(from, { last: number, isWarned: false });
    });
    lobby.on("error", ({ code }) => {
      if (!run.isBusy && player.relay.state === "closed") return;
      if (code !== "messages-lost" || run.fault.isOrderly)
        run.violate("messages", `${player.name} got ${code}`);
      for (const from of heard.values()) from.isWarned = true;
    });
    void run.repeat(run.newRandom(), [30, 200], () => say(talker));
  }

  /** A last message from each shows any gap at the very end. */
  return async function finish() {
    const seated = talkers.filter(({ player }) => player.seat);
    for (const talker of seated) say(talker);
    const isBehind = ({ heard }) =>
      seated.some(({ player, sent }) => heard.has(player.id) && heard.get(player.id).last !== sent);
    await run.until(() => seated.some(isBehind) && `${seated.find(isBehind).player.name} lacks a message`);
  };
}
