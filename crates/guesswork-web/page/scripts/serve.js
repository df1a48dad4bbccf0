// Serves the folder given on the port given, to this machine only.

import { context } from "esbuild";

const [servedir, port] = process.argv.slice(2);
const host = "127.0.0.1";
try {
  const server = await (await context({})).serve({ servedir, host, port: Number(port) });
  console.log(`Serving at http://${host}:${server.port}/ until Ctrl-C.`);
} catch (error) {
  console.error(`Cannot serve on port ${port}: ${error.message}. Choose another with --port.`);
  process.exit(1);
}
