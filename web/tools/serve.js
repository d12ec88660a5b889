// Serves a folder on loopback, as a plain static host would: `node tools/serve.js FOLDER PORT`.

import { createServer } from "node:http";
import sirv from "sirv";

const [folder, port] = process.argv.slice(2);
createServer(sirv(folder, { dev: true, etag: true, gzip: true })).listen(Number(port), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${port}/`);
});
