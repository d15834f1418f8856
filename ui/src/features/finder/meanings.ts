import { request } from "../../api/client";
import type { WordMeanings } from "../../api/schema";

export const lookUp = (word: string) =>
  request<WordMeanings>(`/meanings/${encodeURIComponent(word)}`);
