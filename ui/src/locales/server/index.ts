import { language, serverCatalogue } from "../language.js";
import { fill, type Message } from "./fill";

/** A message of the server's, in the reader's language. */
export const worded = (message: Message) => fill(message, language, serverCatalogue);

/** For text that has a message beside it only if it is Wordhall's own. */
export const wordedOr = <Text>(message: Message | null | undefined, text: Text) =>
  message ? worded(message) : text;

export const titleOf = (titled: { title: string; title_message?: Message | null }) =>
  wordedOr(titled.title_message, titled.title);
