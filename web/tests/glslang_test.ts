// What @webgpu/glslang 0.0.15 was seen to do.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { load } from 'spry';
import start, { type Glslang, type ShaderStage, type SpirvVersion } from 'spry/glslang';

const { compileGLSL, compileGLSLZeroCopy } = await start();
const { disassemble } = await load();

const SOURCE = '#version 450\nlayout(location = 0) out vec4 colour;\nvoid main() { colour = vec4(1); }\n';

await test('in Node it can be required, and used without waiting', () => {
    const required = createRequire(import.meta.url)('spry/glslang') as () => Glslang;
    assert.deepEqual(required().compileGLSL(SOURCE, 'fragment'), compileGLSL(SOURCE, 'fragment'));
});

await test('the arguments choose the stage, lines and version', () => {
    const plain = disassemble(compileGLSL(SOURCE, 'vertex', false)).text ?? '';
    assert.match(plain, /Version: 1\.0[^]*OpEntryPoint Vertex[^]*"colour"/);
    assert.doesNotMatch(plain, /OpLine/);
    const debug = disassemble(compileGLSL(SOURCE, 'fragment', true, '1.5')).text ?? '';
    assert.match(debug, /Version: 1\.5[^]*OpEntryPoint Fragment[^]*OpLine %\w+ 3 /);
    assert.doesNotMatch(debug, /void main/);

    assert.throws(() => compileGLSL(SOURCE, 'geometry' as ShaderStage), /shader_stage must be 'vertex', /);
    assert.throws(() => compileGLSL(SOURCE, 'vertex', false, '1.6' as SpirvVersion), /spirv_version must be/);
});

await test('a result of compileGLSLZeroCopy has the same words', () => {
    const result = compileGLSLZeroCopy(SOURCE, 'fragment');
    assert.deepEqual(result.data, compileGLSL(SOURCE, 'fragment'));
    result.free();
});

await test('a failure is logged as a warning, and throws', (context) => {
    const warn = context.mock.method(console, 'warn', () => undefined);
    const subgroups =
        '#version 450\n#extension GL_KHR_shader_subgroup_basic : enable\nvoid main() { subgroupElect(); }';
    const logs = new Map([
        ['#version 450\nvoid main() { x = 1; }', /^Parse failed\nERROR: 0:2: 'x' : /],
        ['#version 450\n', /^Link failed\n/],
        ['void main() {}', /310/],
        [subgroups, /1\.3/],
    ]);
    for (const [source, log] of logs) {
        assert.throws(() => compileGLSL(source, 'compute'), { message: 'GLSL compilation failed' });
        assert.match(String(warn.mock.calls.at(-1)?.arguments[0]), log);
    }
    assert.equal(compileGLSL(subgroups, 'compute', false, '1.3')[1], 0x10300);
});
