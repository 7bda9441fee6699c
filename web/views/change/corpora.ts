// The text whose periods are compared: the widget's own, a stand-in for one too short, or two corpora joined.

import { goesByGroups } from "../../engine/change.ts";
import { canLoad } from "../../engine/data.ts";
import { hasSides } from "../../engine/groups.ts";
import { asString } from "../../engine/intake/decode.ts";
import type { TextFile } from "../../engine/protocol.ts";
import { CORPORA, SAMPLES } from "../../engine/samples.ts";
import { Source } from "../../engine/source.ts";
import { unpack } from "../../formats/packed.ts";
import type { OwnFile } from "../../project/project.ts";
import { select } from "../../ui/controls.ts";
import { html } from "../../ui/html.ts";
import type { Context, Control } from "../../ui/view.ts";
import { fileButton, textsOf } from "../shared/inputs.ts";
import { STATE } from "./manifest.ts";

const ENOUGH_TEXT = 20_000;

/** The two corpora as one source last while views change. */
let joined: { key: string; source: Promise<Source> } | undefined;

async function asOneText(source: Source): Promise<OwnFile> {
  const content = await source.load(() => {});
  const packed = content.kind === "vectors" ? [] : content.files;
  const files: TextFile[] = typeof packed === "string" ? await unpack(packed).json() : packed;
  const texts = await Promise.all(files.map(({ text }) => asString(text)));
  const name = source.sample?.title ?? (files.length === 1 && files[0]?.name !== "text" ? files[0]?.name : undefined);
  return { name: name ?? "Your text", text: texts.join("\n\n") };
}

async function join(first: Source, second: Source | OwnFile): Promise<Source> {
  return Source.from({ text: [await asOneText(first), second instanceof Source ? await asOneText(second) : second] });
}

/** A sample, or a text that was stored before there were groups, goes by periods as its links and slides expect. */
const isGiven = ({ source, settings }: Context) =>
  Array.isArray(settings.groups) || source.files.some(({ fields }) => fields);

export function useCorpus(context: Context): {
  corpus: Context | undefined;
  isPair: boolean;
  /** Undefined until it is known. */
  byGroups: boolean | undefined;
  control: Control;
  files: string[];
  refusal?: string;
} {
  const { text, grouping } = context.summary;
  const hasEnough =
    (text?.tokens ?? 0) >= ENOUGH_TEXT || grouping.kept.length > 0 || (hasSides(grouping) && isGiven(context));
  const own =
    hasEnough || !canLoad("state-of-the-union") ? context : context.on(Source.from({ sample: "state-of-the-union" }));
  const file = context.files.secondCorpus;
  const [{ against, periodCount: count }, update] = context.state(STATE);
  const others = CORPORA.filter((id) => id !== own?.source.sampleId && canLoad(id)).map((id): [string, string] => [
    id,
    SAMPLES.get(id)?.title ?? id,
  ]);
  const choices: [string, string][] = [
    ["periods", "its own periods"],
    ["groups", "its own groups"],
    ...others,
    ...(file ? [["file", file.name] as [string, string]] : []),
  ];
  const chosen = choices.find(([id]) => id === against)?.[0];
  const versus = chosen === "periods" || chosen === "groups" ? "" : (chosen ?? "");
  const isOpen = !chosen && own === context && isGiven(context) && hasSides(grouping) && grouping.kept.length === 0;
  const dates = isOpen ? context.use("periods", { count, between: [] }, { slot: "dates" }) : undefined;
  const byGroups = isOpen ? dates && goesByGroups(context.summary, dates.isDated) : chosen === "groups";
  const isSampleReady = versus === "" || versus === "file" || context.data(versus) !== undefined;
  const key =
    own && versus && isSampleReady ? JSON.stringify([own.source.id, versus, file?.name, file?.text.length]) : undefined;
  const both = context.wait("corpora", key, () => {
    if (own && key && joined?.key !== key) {
      joined?.source.then(
        (source) => source.release(),
        () => {},
      );
      joined = { key, source: join(own.source, versus === "file" && file ? file : Source.from({ sample: versus })) };
    }
    return joined?.source as Promise<Source>;
  });
  const [refusal, refuse] = context.transient<string | undefined>("refusal", undefined);
  const take = async (chosen: File[]) => {
    const files = await textsOf(chosen, "readWords");
    const secondCorpus = {
      name: files.length === 1 ? (files[0]?.name ?? "") : `${files.length} files`,
      text: files.map(({ text }) => text).join("\n\n"),
    };
    context.setFiles({ secondCorpus });
    refuse(undefined);
    update({ against: "file" });
  };
  const menu = select("Compare with", choices, chosen ?? (byGroups ? "groups" : "periods"), (against) =>
    update({ against }),
  );
  const content = html`${menu}${fileButton("Open…", take, refuse, true)}`;
  return {
    corpus: versus ? both.value && context.on(both.value) : own,
    isPair: versus !== "",
    byGroups,
    control: { name: "against", content: html`<span class="buttons">${content}</span>` },
    files: versus === "file" ? ["secondCorpus"] : [],
    refusal: refusal ?? both.error?.message,
  };
}
