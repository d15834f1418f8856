import { api } from "../../../api/client";
import { isConfirmed } from "../../../components/dialogs/confirmation";
import { account } from "../../account/api";
import { signOn } from "../../account/sign-on";
import { members } from "../api";

/** For one who has signed on, and has a login card too. A card may be a neighbour's, so it asks. */
export async function linkCard(code: string, schoolName: string, next: string): Promise<void> {
  await members.signIn(code);
  const name = (await api.get("/classes")).classes.at(-1)?.name;
  const question = `This is the card of ${name}. Link it to the school account of ${schoolName}?`;
  if (await isConfirmed(question, "Yes, it is mine")) return signOn(next, true);
  await account.signOut();
  location.reload();
}
