// Runs WGSL on Dawn, through its package for Node, which must be installed in the working folder.
// Each line of the input is a request in JSON, and gets a line: "answer: " and a `result` or an `error`, also in JSON.
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const { create, globals } = await import(pathToFileURL(createRequire(`${process.cwd()}/`).resolve("webgpu")));
const { GPUBufferUsage: Usage, GPUTextureUsage: TextureUsage, GPUMapMode } = globals;
const gpu = create(["backend=vulkan", "enable-dawn-features=allow_unsafe_apis"]);
const adapter = await gpu.requestAdapter();
const requiredFeatures = [...adapter.features].filter((name) => /f16|^subgroups$/.test(name));
const device = await adapter.requestDevice({ requiredFeatures });

function upload(data, usage) {
  const buffer = device.createBuffer({ size: data.byteLength, usage: usage | Usage.COPY_DST | Usage.COPY_SRC });
  device.queue.writeBuffer(buffer, 0, data);
  return buffer;
}

async function download(size, copy) {
  const buffer = device.createBuffer({ size, usage: Usage.COPY_DST | Usage.MAP_READ });
  const encoder = device.createCommandEncoder();
  copy(encoder, buffer);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  return [...new Uint32Array(buffer.getMappedRange())];
}

function submit(pipeline, entries, begin, finish) {
  const encoder = device.createCommandEncoder();
  const pass = begin(encoder);
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  finish(pass);
  pass.end();
  device.queue.submit([encoder.finish()]);
}

async function dispatch({ text, buffers, groups, constants }) {
  const compute = { module: device.createShaderModule({ code: text }), constants };
  const pipeline = device.createComputePipeline({ layout: "auto", compute });
  const made = buffers.map((each) => upload(new Uint32Array(each.words), each.is_uniform ? Usage.UNIFORM : Usage.STORAGE));
  const entries = buffers.map((each, i) => ({ binding: each.binding, resource: { buffer: made[i] } }));
  submit(pipeline, entries, (encoder) => encoder.beginComputePass(), (pass) => pass.dispatchWorkgroups(...groups));
  const results = {};
  for (const [i, each] of buffers.entries()) {
    const size = made[i].size;
    if (!each.is_uniform)
      results[each.origin] = await download(size, (encoder, to) => encoder.copyBufferToBuffer(made[i], 0, to, 0, size));
    made[i].destroy();
  }
  return results;
}

async function draw({ stages, constants, texels, size }) {
  const format = "rgba8unorm";
  const [vertex, fragment] = stages.map((stage) => ({ module: device.createShaderModule({ code: stage.text }) }));
  const pipeline = device.createRenderPipeline({ layout: "auto", vertex, fragment: { ...fragment, targets: [{ format }] } });
  const picture = device.createTexture({ size: [2, 2], format, usage: TextureUsage.TEXTURE_BINDING | TextureUsage.COPY_DST });
  device.queue.writeTexture({ texture: picture }, new Uint8Array(texels), { bytesPerRow: 8 }, [2, 2]);
  const target = device.createTexture({ size: [size, size], format, usage: TextureUsage.RENDER_ATTACHMENT | TextureUsage.COPY_SRC });
  const byKind = {
    texture: picture.createView(),
    sampler: device.createSampler(),
    push_constants: { buffer: upload(new Uint8Array(constants), Usage.UNIFORM) },
  };
  const kinds = new Map(stages.flatMap((stage) => stage.reflection.resources).map((each) => [each.binding, each.kind]));
  const entries = [...kinds].map(([binding, kind]) => ({ binding, resource: byKind[kind] }));
  const colorAttachments = [{ view: target.createView(), loadOp: "clear", storeOp: "store" }];
  submit(pipeline, entries, (encoder) => encoder.beginRenderPass({ colorAttachments }), (pass) => pass.draw(3));
  const bytesPerRow = 256;
  const words = await download(bytesPerRow * size, (encoder, buffer) =>
    encoder.copyTextureToBuffer({ texture: target }, { buffer, bytesPerRow }, [size, size]));
  return words.filter((_, i) => i % (bytesPerRow / 4) < size);
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  device.pushErrorScope("validation");
  const result = await (request.stages ? draw(request) : dispatch(request));
  const error = await device.popErrorScope();
  console.log(`\nanswer: ${JSON.stringify(error ? { error: error.message } : { result })}`);
}
process.exit(0);
