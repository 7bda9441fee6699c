import { serveReader } from "../reader.ts";
import { gridOfJson } from "./records.ts";

serveReader(async ({ bytes }) => [{ grid: gridOfJson(await bytes.text()) }]);
