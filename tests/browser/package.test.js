import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build, createServer, preview } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/setup/shell.js";
import { shown, useBrowser } from "../support/browser.js";

const session = useBrowser();
let app;
const run = (command, args, cwd = app) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

beforeAll(() => {
  app = join(session.folder, "app");
  const staged = join(session.folder, "staged");
  mkdirSync(app);
  // npm builds whatever it packs. Packing a copy without that script leaves dist/ alone while other tests read it.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(root, "package.json")));
  for (const folder of manifest.files) cpSync(join(root, folder), join(staged, folder), { recursive: true });
  writeFileSync(join(staged, "package.json"), JSON.stringify(manifest));
  writeFileSync(join(app, "package.json"), '{ "type": "module" }');
  run("npm", ["install", "--offline", join(staged, run("npm", ["pack", "--silent"], staged).trim())]);
});

test("the installed package works in Node, with types", () => {
  const script =
    'import { open } from "tesguino";\nconst model = await open({ text: new TextEncoder().encode("a b a"), weight: "count" });\n';
  writeFileSync(join(app, "main.js"), `${script}console.log(String(await model.cell("a", "b")));`);
  expect(run(process.execPath, ["main.js"]).trim()).toBe("2");
  const check = (line) => {
    writeFileSync(join(app, "typed.ts"), script + line);
    return run(join(root, "node_modules", ".bin", "tsc"), [
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2022",
      "typed.ts",
    ]);
  };
  expect(check('export const score: number | undefined = (await model.neighbours("a"))[0]?.score;')).toBe("");
  expect(() => check('await open({ text: "a", weight: "pmi" });')).toThrow();
});

test("it works in a Vite app, both served and built, pieces included", async () => {
  const script = `import { open } from "tesguino";
    open({ text: new Blob(["a b a"]), weight: "count" }).then((model) => model.cell("a", "b")).then((count) => { document.title = count; });`;
  writeFileSync(join(app, "index.html"), `<script type="module">${script}</script>`);
  const config = {
    root: app,
    configFile: false,
    logLevel: "error",
    server: { host: "127.0.0.1" },
    preview: { host: "127.0.0.1" },
  };
  await build(config);
  for (const server of [await preview(config), await (await createServer(config)).listen()]) {
    onTestFinished(() => server.close());
    const page = await session.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    await expect.poll(() => page.title()).toBe("2");
  }
});

test("npx tesguino serves on loopback, and copy writes a site without clobbering another", async () => {
  const server = spawn(join(app, "node_modules", ".bin", "tesguino"), ["--port", "0"]);
  onTestFinished(() => server.kill());
  const address = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//)[0];
  expect(await shown(await session.open(address), ".stages")).toContain("tesgüino");

  run("npx", ["--offline", "tesguino", "copy", "site"]);
  expect(await shown(await session.open(pathToFileURL(join(app, "site", "index.html")).href), ".stages")).toContain(
    "tesgüino",
  );
  mkdirSync(join(app, "mine"));
  writeFileSync(join(app, "mine", "index.html"), "mine");
  expect(() => run("npx", ["--offline", "tesguino", "copy", "mine"])).toThrow(/already has its own index.html/);
  expect(existsSync(join(app, "mine", "tesguino.js"))).toBe(false);
});

test("tesguino.js is at most 900 KB gzipped", () => {
  expect(gzipSync(readFileSync(join(root, "dist", "tesguino.js"))).length).toBeLessThan(900_000);
});
