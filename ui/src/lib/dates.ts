const moments = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const days = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export const momentOf = (seconds: number) => moments.format(seconds * 1000);
export const dayOf = (seconds: number) => days.format(seconds * 1000);
