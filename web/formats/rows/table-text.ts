import type { Table } from "../../generated/engine/engine.js";

/** CSV with an empty corner and quoted labels, which reads back exactly. */
export function tableText({ words, contexts, counts }: Table): string {
  const quoted = (label: string) => (/[",;|\t]/.test(label) ? `"${label.replaceAll('"', '""')}"` : label);
  const lines = words.map((word, row) => [quoted(word), ...(counts[row] ?? [])].join(","));
  return `${["", ...contexts.map(quoted)].join(",")}\n${lines.join("\n")}\n`;
}
