import { serveReader } from "../reader.ts";
import { gridOf } from "../rows/grid.ts";

serveReader(async ({ bytes }) => [{ grid: gridOf(await bytes.text()) }]);
