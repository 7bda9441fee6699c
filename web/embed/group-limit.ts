// Any view can be limited to a group of documents, and then says so.
import { splitList } from "../project/text-form.ts";
import { select } from "../ui/controls.ts";
import { amount, counted } from "../ui/format.ts";
import { html } from "../ui/html.ts";
import type { Content, Context, Control } from "../ui/view.ts";

export interface GroupLimit {
  control: Control;
  notice: Content;
}

export function groupLimit({ summary, latest, set }: Context): GroupLimit | undefined {
  const { groups, kept, documents } = summary.grouping;
  if (groups.length === 0) return undefined;
  const limitTo = (name: string) => set({ keepGroups: name ? [name] : undefined });
  const chosen = splitList(latest.keepGroups).join(", ");
  const names = [...new Set([...groups.map(({ name }) => name).sort(), chosen])].filter(Boolean);
  const choices: [string, string][] = [["", "All documents"], ...names.map((name): [string, string] => [name, name])];
  const share = `${amount(summary.text?.documents ?? 0)} of ${counted(documents, "document")}`;
  const lift =
    latest.controls === undefined &&
    html`<button aria-label="Use all documents" title="Use all documents" @click=${() => limitTo("")}>×</button>`;
  return {
    control: { name: "keepGroups", content: select("Only the group", choices, chosen, limitTo) },
    notice:
      kept.length > 0 && html`<span class="borrowed limit">Only <bdi>${kept.join(", ")}</bdi>: ${share}${lift}</span> `,
  };
}
