import { language } from "../locales/language.js";

/** The server words its refusals in English. In other languages they go by their codes. */
const REFUSALS: Record<string, string> = {
  account_needed: "You need an account for this.",
  already_answered: "You have already answered.",
  already_hinted: "You have had the hint for this turn.",
  already_joined: "That letter is already joined.",
  already_up: "That card is already face up.",
  bad_invitation: "That invitation is not for this game.",
  bad_name: "A name has 1 to 30 characters, all of them visible.",
  bad_password: "A password has 8 to 200 characters.",
  bag_too_small: "There are too few tiles in the bag for an exchange.",
  busy: "The site is busy. Try again in a moment.",
  class_full: "This class is full.",
  crossing: "That line would cross another.",
  deal_unfinished: "Finish this deal first.",
  deck_too_small: "This deck has too few words for that.",
  disabled: "This account is switched off.",
  forbidden: "You are not allowed to do that.",
  game_over: "The game is over.",
  gap: "The tiles leave a gap.",
  guests_closed: "Sign in to play on this site.",
  in_play: "That is possible once the game ends.",
  locked: "This round is closed to new players.",
  must_answer: "Accept the last play, or challenge it.",
  name_taken: "That name is taken.",
  no_hints: "This game was started without hints.",
  no_mistakes: "Your latest games have no clear mistake left to try.",
  no_new_tile: "Lay at least one tile.",
  no_such_deck: "There is no such deck.",
  no_such_list: "There is no such word list.",
  no_such_player: "No account has that name.",
  no_tiles: "Lay at least one tile.",
  not_a_tile: "There is no tile for one of those letters.",
  not_a_word: "Not in the word list.",
  name_twice: "The class would have a name twice. Add an initial to one.",
  not_classmates: "Pupils play only with their own class.",
  not_found: "It was not found.",
  not_in_hand: "Your hand does not have those letters.",
  not_in_line: "The tiles must be in one row or one column.",
  not_on_centre: "The first word must cover the centre square.",
  not_on_rack: "Your rack does not have those tiles.",
  not_taking_challenges: "They are not taking challenges from you.",
  not_touching: "The word must touch a tile on the board.",
  not_your_seat: "You have no seat in this game.",
  not_your_turn: "It is not your turn.",
  off_the_board: "The word runs off the board.",
  over_quota: "You have no room left. Delete a deck or a list first.",
  seat_taken: "Someone else has taken the seat.",
  sign_up_closed: "This site is not taking new accounts.",
  square_taken: "That square is taken.",
  stale_revision: "Someone changed this meanwhile. Load it again.",
  stale_version: "The game has just changed. Look again, then play.",
  too_large: "That is too large.",
  too_late: "The time has run out.",
  too_many_requests: "That is too much at once. Try again in a moment.",
  too_many_tries: "Too many tries. Wait a little, then try again.",
  too_short: "That word is too short.",
  unauthenticated: "Sign in first.",
  wrong_code: "That code is not right.",
  wrong_password: "The name or the password is wrong.",
};

/** A refusal with no wording here keeps its English, which names the cause. */
export function translated(code: string, status: number, detail: string): string | undefined {
  if (language === "en") return;
  if (status >= 500) return "Something went wrong on the server. Try again.";
  const words = code === "not_a_word" ? detail.match(/\p{Lu}{2,}/gu) : null;
  if (words) return `Not in the word list: ${words.join(", ")}`;
  return REFUSALS[code] ?? `That did not work: ${detail}`;
}
