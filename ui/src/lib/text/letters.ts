/** A tile as it is shown. The usual capital of ß is SS, which would read as another tile. */
export const capital = (letter: string) => (letter === "ß" ? letter : letter.toUpperCase());
