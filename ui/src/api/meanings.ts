import { request } from "./client";
import type { WordMeanings } from "./schema";

export const lookUp = (word: string) =>
  request<WordMeanings>(`/meanings/${encodeURIComponent(word)}`);
