// Checks WGSL with Tint, through Dawn's package for Node, which must be installed in the working folder.
// Each line of the input is a source as a JSON string, and gets a line: "answer: " and its errors, also in JSON.
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const { create } = await import(pathToFileURL(createRequire(`${process.cwd()}/`).resolve("webgpu")));
const gpu = create(["backend=null", "enable-dawn-features=allow_unsafe_apis"]);
const adapter = await gpu.requestAdapter();
const standard = /f16|^subgroups$|clip-distances|dual-source|primitive-index|formats-tier|bgra8unorm/;
const requiredFeatures = [...adapter.features].filter((name) => standard.test(name));
const device = await adapter.requestDevice({ requiredFeatures });

for await (const line of createInterface({ input: process.stdin })) {
  device.pushErrorScope("validation");
  device.createShaderModule({ code: JSON.parse(line) });
  const error = await device.popErrorScope();
  console.log(`\nanswer: ${JSON.stringify(error?.message ?? "")}`);
}
process.exit(0);
