import { remove, request, ROOT } from "../../api/client";
import type {
  Assignment,
  ClassChange,
  ClassListing,
  ClassPage,
  Credentials,
  Game,
  ListedClass,
  LoginCards,
  NewAssignment,
  PupilChange,
  Report,
} from "../../api/schema";

const at = (id: string, rest = "") => `/classes/${encodeURIComponent(id)}${rest}`;
const work = (id: string, assignment: string, rest = "") =>
  at(id, `/assignments/${encodeURIComponent(assignment)}${rest}`);
const PATCH = { method: "PATCH" };

export const classes = {
  list: () => request<ClassListing>("/classes"),
  add: (title: string) => request<ListedClass>("/classes", { title }),
  show: (id: string) => request<ClassPage>(at(id)),
  change: (id: string, change: ClassChange) => request<void>(at(id), change, PATCH),
  remove: (id: string) => remove(at(id)),
  copy: (id: string, title: string) => request<ListedClass>(at(id, "/copies"), { title }),
  download: (id: string) => ROOT + at(id, "/file"),
  addPupils: (id: string, names: string[]) => request<LoginCards>(at(id, "/pupils"), { names }),
  newCards: (id: string, pupils: string[]) => request<LoginCards>(at(id, "/cards"), { pupils }),
  changePupil: (id: string, pupil: string, change: PupilChange) =>
    request<void>(at(id, `/pupils/${pupil}`), change, PATCH),
  removeMember: (id: string, member: string) => remove(at(id, `/pupils/${member}`)),
  addTeacher: (id: string, name: string) => request<void>(at(id, "/teachers"), { name }),
  assign: (id: string, wanted: NewAssignment) =>
    request<Assignment>(at(id, "/assignments"), wanted),
  unassign: (id: string, assignment: string) => remove(work(id, assignment)),
  play: (id: string, assignment: string) => request<Game>(work(id, assignment, "/games"), {}),
  report: (id: string, assignment: string) => request<Report>(work(id, assignment, "/report")),
  reportFile: (id: string, assignment: string) => ROOT + work(id, assignment, "/report.csv"),
  join: (code: string, name?: string) =>
    request<{ game?: string; class?: string }>("/join", { code, name }),
  signIn: (login_code: string) => request<Credentials>("/sessions", { login_code }),
};
