import type { Compilable } from "kysely";
import type { Writer } from "../store/writer.ts";
import type { Directory } from "./directory.ts";
import type { Lobby } from "./lobby.ts";
import type { LobbyStore } from "./lobby-store.ts";

/** As much of the waiting messages as can be written in the seconds that a stop may take. */
const HANDOVER_BYTES = 16 * 1024 * 1024;

const lobbyKey = (lobbyId: string): string => `lobby ${lobbyId}`;

/** Notes which parts of which lobbies have changed. Each is written as it stands when its turn comes. */
export class ChangeTracker {
  readonly #directory: Directory;
  readonly #store: LobbyStore;
  readonly #writer: Writer;

  constructor(directory: Directory, store: LobbyStore, writer: Writer) {
    this.#directory = directory;
    this.#store = store;
    this.#writer = writer;
  }

  /**
   * Resolves once every change so far is on disk. Only then may one be answered as done. If the database refuses a
   * row, only those who changed it are told: `part` names it, and is left out for the lobby's own row.
   */
  confirm(lobby: Lobby | null, part?: string): Promise<void> {
    const ownKey = lobby && (part === undefined ? lobbyKey(lobby.id) : `${lobbyKey(lobby.id)} ${part}`);
    return this.#writer.confirm((key) => key === ownKey);
  }

  confirmMember(lobby: Lobby, userId: string): Promise<void> {
    return this.confirm(lobby, `member ${userId}`);
  }

  isRemoving(lobbyId: string): boolean {
    return this.#directory.byId(lobbyId) === undefined && this.#writer.isWriting(lobbyKey(lobbyId));
  }

  noteLobby(lobby: Lobby): void {
    this.#writer.put(lobbyKey(lobby.id), () => ({
      queries: [this.#isOpen(lobby) ? this.#store.saveLobby(lobby) : this.#store.removeLobby(lobby.id)],
    }));
  }

  noteMember(lobby: Lobby, userId: string): void {
    this.notePart(lobby, `member ${userId}`, () => {
      const member = lobby.members.get(userId);
      if (member === undefined) return [this.#store.removeMember(lobby.id, userId)];
      return this.#store.saveMembers([{ lobbyId: lobby.id, packedMailbox: null, ...member }]);
    });
  }

  noteChannel(lobby: Lobby, channelId: string): void {
    this.notePart(lobby, `channel ${channelId}`, () =>
      lobby.channelIds.has(channelId) ? [this.#store.bindChannel(channelId, lobby.id)] : [],
    );
  }

  /** For rows that go when their lobby does. */
  notePart(lobby: Lobby, part: string, read: () => readonly Compilable[]): void {
    this.#writer.put(`${lobbyKey(lobby.id)} ${part}`, () => ({ queries: this.#isOpen(lobby) ? read() : [] }));
  }

  /** Call as the node stops, once no socket is left. The largest mailboxes are the first to be let go. */
  noteMailboxes(): void {
    const members = [...this.#directory.all()]
      .flatMap((lobby) => [...lobby.members.values()].map((member) => ({ ...member, lobbyId: lobby.id })))
      .sort((a, b) => (a.mailbox?.bytes ?? 0) - (b.mailbox?.bytes ?? 0));
    let room = HANDOVER_BYTES;
    const packed = members.flatMap(({ mailbox, ...member }) => {
      if (mailbox === undefined) return [];
      room -= mailbox.bytes;
      if (room < 0) mailbox.empty();
      return { ...member, packedMailbox: mailbox.pack() };
    });
    this.#writer.put("mailboxes", () => ({ queries: this.#store.saveMembers(packed) }));
  }

  #isOpen(lobby: Lobby): boolean {
    return this.#directory.byId(lobby.id) === lobby;
  }
}
