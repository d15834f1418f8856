import type { RackTile } from "../../api/schema";
import { capital } from "../../lib/text/letters";
import { points } from "../shared/letters/spelling";

/** A tile as a screen reader says it. */
export const tileName = ({ letter, blank, value }: RackTile) =>
  blank ? `Blank ${capital(letter)}`.trim() : `${capital(letter)}, ${points(value)}`;

/** Loose tiles as the API writes them: "?" is a blank, and a long tile is in brackets. */
export const writeTiles = (tiles: RackTile[]) =>
  tiles.map(({ letter }) => (letter.length > 1 ? `[${letter}]` : letter || "?")).join("");

/** The API's text for tiles, without its brackets. A blank's letter stays in lower case. */
export const plain = (text: string) => text.replace(/\[\??([^\]]+)\]/g, "$1");

/** A rack whose tiles are told apart by their places. */
export const numbered = (rack: RackTile[]) => rack.map((tile, id) => ({ ...tile, id }));
