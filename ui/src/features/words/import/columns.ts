import type { Column } from "../../../api/schema";

const SAMPLE_LENGTH = 24;

/** A sheet's columns as a menu's options, each with a taste of what it holds. */
export const columnOptions = (columns: Column[]) =>
  columns.map(({ name, sample }, at): [number, string] => [
    at,
    sample ? `${name} (${[...sample].slice(0, SAMPLE_LENGTH).join("")})` : name,
  ]);
