import type { Column } from "../../../api/schema";
import { wordedOr } from "../../../locales/server";

const SAMPLE_LENGTH = 24;

/** A sheet's columns as a menu's options, each with a taste of what it holds. */
export const columnOptions = (columns: Column[]) =>
  columns.map(({ name, name_message, sample }, at): [number, string] => {
    const label = wordedOr(name_message, name);
    return [at, sample ? `${label} (${[...sample].slice(0, SAMPLE_LENGTH).join("")})` : label];
  });
