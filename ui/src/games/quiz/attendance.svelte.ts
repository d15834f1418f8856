import { createQuery } from "@tanstack/svelte-query";
import { untrack } from "svelte";
import { queryOf, refreshing } from "../../api/cache";
import { api } from "../../api/client";
import type { ClassAttendance } from "../../api/schema";
import { session } from "../../api/session.svelte";
import { router } from "../../lib/browser/router.svelte";
import type { RoomGame } from "./options";

const PATH = "/games/{game_id}/attendance";
// A class that pours in is counted once in this time.
const GATHER_MS = 700;

/** Who is in a game, and for a host who teaches, who of their class is not. */
export class Attendance {
  #read: () => RoomGame;
  #loaded;

  constructor(game: () => RoomGame) {
    this.#read = game;
    const id = untrack(game).id;
    const isWanted = $derived(game().view.is_host && !!session.player?.account);
    const stage = $derived(`${game().seats.length} ${game().over}`);
    this.#loaded = createQuery(() => ({
      ...queryOf(PATH, { params: { path: { game_id: id } } }),
      enabled: isWanted,
    }));
    let waiting: number | undefined;
    $effect(() => {
      if (!(stage && isWanted)) return;
      waiting ??= setTimeout(() => ((waiting = undefined), this.#loaded.refetch()), GATHER_MS);
    });
    $effect(() => () => clearTimeout(waiting));
  }

  get classes(): ClassAttendance[] {
    return this.#loaded.data?.classes ?? [];
  }

  /** The one that the host chose, or else the one of which most have come. */
  get class(): ClassAttendance | undefined {
    const count = ({ pupils }: ClassAttendance) => pupils.filter((it) => it.seats.length).length;
    const chosen = this.classes.find(({ id }) => id === router.query.get("class"));
    return chosen ?? this.classes.filter(count).sort((one, other) => count(other) - count(one))[0];
  }

  get missing() {
    const isHere = (seat: number) => !this.isRemoved(seat);
    return this.class?.pupils.filter(({ seats }) => !seats.some(isHere)) ?? [];
  }

  /** Those who have joined, also those who have been removed. */
  get joined() {
    return this.#read().seats.filter(({ number }) => number);
  }

  get players() {
    return this.joined.filter(({ number }) => !this.isRemoved(number));
  }

  /** The guests whose answers will be in no report. */
  get unnamed() {
    return this.players.filter(({ number }) => this.isGuest(number) && !this.pupilAt(number));
  }

  isRemoved(seat: number): boolean {
    return this.#read().view.removed.includes(seat);
  }

  /** Only a game of a deck has a report, and so a need to tell guests from pupils. */
  isGuest(seat: number): boolean {
    return (
      "deck" in this.#read().view &&
      !!this.classes.length &&
      this.#loaded.data!.guests.includes(seat)
    );
  }

  pupilAt(seat: number) {
    return this.classes.flatMap(({ pupils }) => pupils).find(({ seats }) => seats.includes(seat));
  }

  choose(classId: string): void {
    router.amend(`?class=${classId}`);
  }

  /** With no `pupil`, the guest is nobody's again. */
  name(seat: number, pupil: string): Promise<unknown> {
    const params = { path: { game_id: this.#read().id, seat } };
    const route = "/games/{game_id}/guests/{seat}";
    const body = { class_id: this.class!.id, pupil };
    return refreshing(
      PATH,
      pupil ? api.put(route, { params, body }) : api.delete(route, { params }),
    );
  }
}
