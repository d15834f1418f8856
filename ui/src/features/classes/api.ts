import { polledEvery, queryOf, refreshing } from "../../api/cache";
import { api, fileBody, urlOf } from "../../api/client";
import type {
  AssignmentChange,
  ClassAssignment,
  ClassChange,
  GroupChange,
  PupilChange,
} from "../../api/schema";

const ofClass = (class_id: string) => ({ path: { class_id } });
const ofPupil = (class_id: string, pupil_id: string) => ({ path: { class_id, pupil_id } });
const ofAssignment = (class_id: string, assignment_id: string) => ({
  path: { class_id, assignment_id },
});

const shown = <T>(write: Promise<T>) => refreshing("/classes/{class_id}", write);

export const classes = {
  listQuery: () => queryOf("/classes"),
  pageQuery: (id: string) => ({
    ...queryOf("/classes/{class_id}", { params: ofClass(id) }),
    ...polledEvery(5000),
  }),
  add: (title: string) => api.post("/classes", { body: { title } }),
  change: (id: string, body: ClassChange) =>
    shown(api.patch("/classes/{class_id}", { params: ofClass(id), body })),
  deletion: (id: string) => api.get("/classes/{class_id}/deletion", { params: ofClass(id) }),
  remove: (id: string) => api.delete("/classes/{class_id}", { params: ofClass(id) }),
  copy: (id: string, title: string) =>
    api.post("/classes/{class_id}/copies", { params: ofClass(id), body: { title } }),
  moveUp: (id: string, title: string) =>
    api.post("/classes/{class_id}/next-year", { params: ofClass(id), body: { title } }),
  markbookQuery: (id: string) => queryOf("/classes/{class_id}/markbook", { params: ofClass(id) }),
  markbookUrl: (id: string) => urlOf("/classes/{class_id}/markbook.csv", ofClass(id)),
  forgettingQuery: (id: string) =>
    queryOf("/classes/{class_id}/forgetting", { params: ofClass(id) }),
  startStarter: (id: string) => api.post("/classes/{class_id}/starters", { params: ofClass(id) }),
  fileUrl: (id: string) => urlOf("/classes/{class_id}/file", ofClass(id)),
};

const MEMBER = "/classes/{class_id}/pupils/{pupil_id}";

export const members = {
  addPupils: (id: string, names: string[]) =>
    shown(api.post("/classes/{class_id}/pupils", { params: ofClass(id), body: { names } })),
  readRoster: (id: string, file: Blob, encoding?: string) =>
    api.post("/classes/{class_id}/roster/preview", {
      params: { ...ofClass(id), query: { encoding } },
      ...fileBody(file),
    }),
  saveGroup: (id: string, body: GroupChange) =>
    shown(api.post("/classes/{class_id}/groups", { params: ofClass(id), body })),
  termQuery: (id: string, pupil: string) => queryOf(MEMBER, { params: ofPupil(id, pupil) }),
  newCards: (id: string, pupils: string[]) =>
    api.post("/classes/{class_id}/cards", { params: ofClass(id), body: { pupils } }),
  changePupil: (id: string, pupil: string, body: PupilChange) =>
    shown(api.patch(MEMBER, { params: ofPupil(id, pupil), body })),
  removal: (id: string, member: string) =>
    api.get(`${MEMBER}/deletion`, { params: ofPupil(id, member) }),
  /** The class is not asked for again, since it is no longer the player's to see. */
  leave: (id: string, own: string) => api.delete(MEMBER, { params: ofPupil(id, own) }),
  remove: (id: string, member: string) =>
    shown(api.delete(MEMBER, { params: ofPupil(id, member) })),
  marksErasure: (id: string, pupil: string) =>
    api.get(`${MEMBER}/marks/deletion`, { params: ofPupil(id, pupil) }),
  eraseMarks: (id: string, pupil: string) =>
    shown(api.delete(`${MEMBER}/marks`, { params: ofPupil(id, pupil) })),
  accept: (id: string) =>
    shown(api.post("/classes/{class_id}/teachers/accept", { params: ofClass(id) })),
  handOver: (id: string, teacher: string) =>
    shown(api.put("/classes/{class_id}/owner", { params: ofClass(id), body: { teacher } })),
  invite: (id: string, name: string) =>
    shown(api.post("/classes/{class_id}/teachers", { params: ofClass(id), body: { name } })),
  join: (code: string, name?: string, namesake?: boolean) =>
    api.post("/join", { body: { code, name, namesake } }),
  signIn: (login_code: string) => api.post("/sessions", { body: { login_code } }),
};

const ASSIGNMENT = "/classes/{class_id}/assignments/{assignment_id}";

export const assignments = {
  addAll: (assignments: ClassAssignment[], key: string) =>
    api.post("/assignments", {
      params: { header: { "Idempotency-Key": key } },
      body: { assignments },
    }),
  read: (id: string, assignment: string) =>
    api.get(ASSIGNMENT, { params: ofAssignment(id, assignment) }),
  pageQuery: (id: string, assignment: string) =>
    queryOf(ASSIGNMENT, { params: ofAssignment(id, assignment) }),
  change: (id: string, assignment: string, body: AssignmentChange) =>
    api.patch(ASSIGNMENT, { params: ofAssignment(id, assignment), body }),
  accept: (id: string, assignment: string, item: string, text: string) =>
    shown(
      api.post(`${ASSIGNMENT}/accepted`, {
        params: ofAssignment(id, assignment),
        body: { item, text },
      }),
    ),
  refuse: (id: string, assignment: string, item: string, text: string) =>
    shown(
      api.delete(`${ASSIGNMENT}/accepted`, {
        params: { ...ofAssignment(id, assignment), query: { item, text } },
      }),
    ),
  ownQuery: (assignment_id: string) =>
    queryOf("/homework/{assignment_id}", { params: { path: { assignment_id } } }),
  studyMissed: (id: string, assignment: string) =>
    api.post(`${ASSIGNMENT}/missed`, { params: ofAssignment(id, assignment) }),
  remove: (id: string, assignment: string) =>
    api.delete(ASSIGNMENT, { params: ofAssignment(id, assignment) }),
  deletion: (id: string, assignment: string) =>
    api.get(`${ASSIGNMENT}/deletion`, { params: ofAssignment(id, assignment) }),
  correctionsQuery: (id: string, assignment: string) =>
    queryOf(`${ASSIGNMENT}/corrections`, { params: ofAssignment(id, assignment) }),
  waitingQuery: (id: string) => queryOf("/classes/{class_id}/corrections", { params: ofClass(id) }),
  takeCorrections: (id: string, assignment: string, items: string[]) =>
    shown(
      api.post(`${ASSIGNMENT}/corrections`, {
        params: ofAssignment(id, assignment),
        body: { items },
      }),
    ),
  play: (id: string, assignment: string) =>
    api.post(`${ASSIGNMENT}/games`, { params: ofAssignment(id, assignment) }),
  reportQuery: (id: string, assignment: string) => ({
    ...queryOf(`${ASSIGNMENT}/report`, { params: ofAssignment(id, assignment) }),
    ...polledEvery(15_000),
  }),
  reportUrl: (id: string, assignment: string) =>
    urlOf(`${ASSIGNMENT}/report.csv`, ofAssignment(id, assignment)),
};
