// Reading a corpus in the forms that people save it in, and giving results back.
import { duration, inFreshPage, megabytes, report } from "./measure.js";

export async function files(bench) {
  const rows = await inFreshPage(bench, async () => {
    const text = corpus.slice(0, 10_000_000);
    const lines = text.split("\n");
    const saved = {
      "corpus.txt": text,
      "corpus.txt.gz": await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))).blob(),
      "corpus.csv": `id,text\n${lines.map((line, at) => `${at},${line}`).join("\n")}`,
      "corpus.jsonl": lines.map((text) => JSON.stringify({ text })).join("\n"),
      "corpus.md": lines.join("\n\n"),
      "corpus.html": `<!doctype html>${lines.map((line) => `<p>${line}</p>`).join("")}`,
    };
    const rows = [];
    for (const [name, content] of Object.entries(saved)) {
      const file = new File([content], name);
      const { result, seconds } = await timed(() => tesguino.open({ text: file }));
      rows.push([`${name} → PPMI`, seconds, file.size]);
      result.close();
    }
    for (const [format, settings] of Object.entries({
      "word2vec-text": { model: "svd" },
      "word2vec-binary": { model: "svd" },
      "matrix-market": {},
    })) {
      const model = await tesguino.open({ text, ...settings });
      const { result, seconds } = await timed(() => model.export(format));
      rows.push([`Export as ${format}`, seconds, result.length]);
      model.close();
    }
    return rows;
  });
  for (const [job, seconds, bytes] of rows) report(job, `${duration(seconds)}, ${megabytes(bytes)}`);
}
