// `npm start`. npm runs scripts in the package's folder, but a file's name is meant from the user's.
import "./ready.mjs";

process.chdir(process.env.INIT_CWD ?? ".");
await import("../dist/cli/knightwalk.cjs");
