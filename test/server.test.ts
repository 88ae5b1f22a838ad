import { once } from "node:events";
import { get } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { knightwalk, startExplorer } from "./support/command.js";

test("it serves the page's files alone, reports a taken port, and stops on Ctrl-C", async () => {
  const { server, address } = await startExplorer();
  onTestFinished(() => server.kill());
  const { hostname, port } = new URL(address);
  // Not fetch, which would tidy the path.
  const status = async (path) => (await once(get({ hostname, port, path }), "response"))[0].resume().statusCode;

  expect(hostname).toBe("127.0.0.1");
  expect(await status("/?n=3")).toBe(200);
  for (const path of ["/../index.js", "/%2e%2e/index.js", "/..\\index.js", "/%", "//"])
    expect(await status(path)).toBe(404);
  expect((await fetch(address, { method: "POST" })).status).toBe(405);
  expect(knightwalk(`explore --port ${port}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`port ${port} is already in use`),
  });

  server.kill("SIGINT");
  expect(await once(server, "exit")).toEqual([null, "SIGINT"]);
});
