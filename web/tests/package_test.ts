// The package's functions, as a program that has installed it sees them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { type Diagnostic, type Input, load, type Options, type Result } from 'spry';

const spry = await load();
const require = createRequire(import.meta.url);

const SPIRV_MAGIC = 0x07230203;
const fragment = (body: string, head = ''): string =>
    `#version 450\n${head}\nlayout(location = 0) out vec4 colour;\nvoid main() { ${body} }\n`;
const WHITE = fragment('colour = vec4(1);');
const FRAG: Options = { name: 'a.frag' };

function succeed<Output>(result: Result<Output>): Output {
    assert.ok(result.ok, JSON.stringify(result.diagnostics));
    return result;
}

function firstError(result: Result<object>): Diagnostic {
    assert.equal(result.ok, false);
    assert.ok(result.diagnostics[0]);
    return result.diagnostics[0];
}

function listing(input: Input, options: Options): string {
    return succeed(spry.disassemble(succeed(spry.compile(input, options)).words)).text;
}

await test('the package has the version of the library', () => {
    assert.equal(spry.version, (require('spry/package.json') as { version: string }).version);
});

await test('load takes an address, a response, bytes or a module', async () => {
    const address = import.meta.resolve('spry/spry.wasm');
    const bytes = readFileSync(new URL(address));
    for (const binary of [address, new URL(address), new Response(bytes), bytes, new WebAssembly.Module(bytes)])
        assert.equal((await load(binary)).compile(WHITE, FRAG).words?.[0], SPIRV_MAGIC);
    await assert.rejects(load(new Response('', { status: 404 })), /status 404/);
});

await test('options choose the language, stage, entry point and macros', () => {
    const hlsl = 'float4 paint() : SV_Target { return SHADE; }';
    const text = listing(hlsl, { language: 'hlsl', stage: 'frag', entryPoint: 'paint', defines: { SHADE: 0.25 } });
    assert.match(text, /OpEntryPoint Fragment %\w+ "paint"/);
    assert.match(text, /OpConstant %float 0\.25/);
    assert.match(listing(WHITE, { stage: 'frag', flags: ['-fshader-stage=vert'] }), /OpEntryPoint Fragment/);
    assert.match(listing(WHITE, { ...FRAG, flags: ['--target-env=vulkan1.2'] }), /Version: 1\.5/);
});

await test('a mistake in the options throws, and the next call works', () => {
    const mistakes: [unknown, RegExp][] = [
        [{ flags: ['-fnonsense'] }, /unsupported option '-fnonsense'/],
        [{ flags: ['-DA', '-o', 'a.spv'] }, /unsupported option '-o'/],
        [{ flags: ['b.frag'] }, /'b.frag' is not a flag/],
        [{ flags: ['--help'] }, /--target-env=<target>/],
        [{ flags: ['-DA=\0'] }, /holds a NUL/],
        [{ flags: '-O' }, /must be an array/],
        [{ stage: 'pixels' }, /unknown stage 'pixels'/],
        [{ optimize: true }, /unknown option 'optimize'/],
    ];
    for (const [options, message] of mistakes) {
        assert.throws(() => spry.compile(WHITE, options as Options), message);
        succeed(spry.compile(WHITE, FRAG));
    }
    assert.throws(() => spry.compile(undefined as unknown as string), /a string or as bytes/);
    assert.throws(() => spry.translate(WHITE, 'cobol', FRAG), /needs one of .*wgsl.*not 'cobol'/);
    assert.throws(() => spry.translate(WHITE, 'spirv', FRAG), /compile\(\) gives a module/);
    assert.throws(() => spry.translate(WHITE, 'wgsl', { flags: ['--emit-reflection=a'] }), /cannot write a file/);
});

await test('a diagnostic has its place in UTF-16 code units, and its notes', () => {
    const source = '\uFEFF' + fragment('/* é😀 */ color = vec4(1);').replaceAll('\n', '\r\n');
    const error = firstError(spry.compile(source, FRAG));
    const { severity, code, file, line, column = 0, length = 0, sourceLine = '' } = error;
    assert.deepEqual([severity, code, file, line], ['error', 'undeclared', 'a.frag', 4]);
    assert.equal(sourceLine.slice(column - 1, column - 1 + length), 'color');
    assert.match(error.notes[0]?.message ?? '', /colour/);

    assert.equal(firstError(spry.compile('const a = größe;', { language: 'wgsl' })).length, 'größe'.length);
    assert.equal(firstError(spry.compile('', FRAG)).file, 'a.frag');
});

await test('a span and a fix are offsets into the text as it was given', () => {
    for (const ending of ['\n', '\r\n', '\r']) {
        const lines = ['\uFEFF/* é */ int first = one;', '#line 40', 'int length2; /* 😀 */ int b = lenght2;'];
        const text = lines.join(ending);
        const { diagnostics } = spry.compile(fragment('', '#include "./a.h"'), { ...FRAG, include: () => text });
        assert.deepEqual(
            diagnostics.map(({ span }) => text.slice(span?.from, span?.to)),
            ['one', 'lenght2'],
        );
        const fix = diagnostics.flatMap((error) => [error, ...error.notes]).findLast((each) => each.fix)?.fix;
        const from = text.indexOf('lenght2');
        assert.deepEqual(fix, { span: { file: './a.h', from, to: from + 7 }, text: 'length2' });
    }
});

await test('-w and -Werror decide what becomes of a warning', () => {
    const source = fragment('', '#extension GL_unheard_of : warn');
    const outcome = (...flags: string[]): unknown => {
        const { ok, words, diagnostics } = spry.compile(source, { ...FRAG, flags });
        return [ok, words !== undefined, ...diagnostics.map((diagnostic) => diagnostic.severity)];
    };
    assert.deepEqual(outcome(), [true, true, 'warning']);
    assert.deepEqual(outcome('-w'), [true, true]);
    assert.deepEqual(outcome('-Werror'), [false, false, 'error']);
});

await test('includes are sought beside their includer and then in -I folders, once each', () => {
    const files = new Map<string, Input>([
        ['src/é.h', '#pragma once\n#include "../lib/./half.h"\n#include "empty.h"'],
        ['lib/half.h', new TextEncoder().encode('#pragma once\nconst float HALF = 0.5;')],
        ['lib/empty.h', ''],
    ]);
    const asked: string[] = [];
    const include = (path: string): Input | undefined => (asked.push(path), files.get(path));
    const source = fragment('colour = vec4(HALF);', '#include "é.h"\n#include <half.h>');
    assert.match(listing(source, { name: 'src/a.frag', flags: ['-Ilib'], include }), /%float 0\.5/);
    assert.deepEqual(asked, ['src/é.h', 'lib/half.h', 'src/empty.h', 'lib/empty.h']);

    assert.match(firstError(spry.compile(source, FRAG)).message, /cannot include 'é.h'/);
    assert.equal(firstError(spry.compile(source, { ...FRAG, include: () => 'int x = y;' })).file, 'é.h');
    spry.compile(source, { name: 'app://shaders/a.frag', include });
    assert.equal(asked.at(-1), 'app://shaders/é.h');

    asked.length = 0;
    spry.compile(source, { name: 'C:\\game\\a.frag', flags: ['-IC:\\game\\..\\lib'], include });
    assert.deepEqual(asked, ['C:/game/é.h', 'C:/lib/é.h']);
});

await test('an include callback may throw, compile, or give more than the memory holds', () => {
    const source = fragment('colour = vec4(1);', '#include "a.h"');
    const expected = succeed(spry.compile(WHITE, FRAG)).words;
    const wordsWith = (include: () => unknown): unknown => spry.compile(source, { ...FRAG, include } as Options).words;
    const thrown = new Error('the disk is on fire');

    assert.throws(
        () =>
            wordsWith(() => {
                throw thrown;
            }),
        (error) => error === thrown,
    );
    assert.throws(() => wordsWith(() => Promise.resolve('')), /'a.h' must be .* not as \[object Promise\]/);
    assert.deepEqual(
        wordsWith(() => succeed(spry.preprocess('#define A\nA', FRAG)).text),
        expected,
    );
    assert.deepEqual(
        wordsWith(() => ' '.repeat(40 << 20)),
        expected,
    );
});

await test('translate writes every target, and says where resources went', () => {
    const source = fragment('colour = tint;', 'layout(set = 1, binding = 2) uniform Paint { vec4 tint; };');
    assert.ok(['essl300', 'wgsl', 'hlsl6.0', 'msl3.0'].every((target) => spry.targets.includes(target)));
    for (const target of spry.targets) assert.match(succeed(spry.translate(source, target, FRAG)).text, /tint/);

    const { words } = succeed(spry.compile(source, FRAG));
    const { emitted } = succeed(spry.translate(words, 'essl300', { flags: ['--place=Paint=3'] }));
    const [resource] = emitted.resources;
    assert.deepEqual([resource?.name, resource?.binding, resource?.origin.set], ['Paint', 3, 1]);
    assert.match(firstError(spry.translate('void main() {}', 'essl300', { stage: 'comp' })).message, /compute/);
});

await test('reflect takes a source, or a module anywhere in a buffer', () => {
    const source = 'struct P { a: f32, b: vec3f } @group(2) @binding(5) var<uniform> p: P;';
    const shader = `${source} @compute @workgroup_size(4, 2) fn run() { _ = p; }`;
    const { reflection } = succeed(spry.reflect(shader, { name: 'a.wgsl' }));
    assert.deepEqual(reflection.entry_points[0]?.workgroup_size, [4, 2, 1]);
    assert.deepEqual([reflection.descriptors[0]?.set, reflection.descriptors[0]?.binding], [2, 5]);
    assert.ok(reflection.structs.some(({ members }) => members[1]?.name === 'b' && members[1].offset === 16));

    const { words } = succeed(spry.compile(shader, { name: 'a.wgsl' }));
    const padded = Uint8Array.from([0, ...new Uint8Array(words.buffer), 0]);
    assert.deepEqual(spry.reflect(padded.subarray(1, -1)).reflection, reflection);
    assert.deepEqual(spry.reflect(words.buffer).reflection, reflection);
    firstError(spry.reflect(words.subarray(0, 6)));
    firstError(spry.disassemble(new Uint8Array(3)));
});

await test('nesting up to the limit compiles, and past it is an error', () => {
    const nest = (open: string, close: string, depth: number): string => open.repeat(depth) + 'x' + close.repeat(depth);
    const shaders: Record<string, (value: string) => string> = {
        'a.frag': (value) => fragment(`float x = gl_FragCoord.x; colour = vec4(${value});`),
        'a.frag.hlsl': (value) => `float main(float x : X) : SV_Target { return ${value}; }`,
        'a.wgsl': (value) => `@fragment fn main(@location(0) x: f32) -> @location(0) f32 { return ${value}; }`,
    };
    for (const [name, shader] of Object.entries(shaders)) {
        succeed(spry.compile(shader(nest('sin(', ')', 240)), { name, flags: ['-O'] }));
        assert.equal(firstError(spry.compile(shader(nest('sin(', ')', 100_000)), { name })).code, 'limit');
    }
});

await test('memory stays level over many calls, and is given up after a large one', async (context) => {
    const made = context.mock.method(WebAssembly, 'Instance');
    const fresh = await load();
    const memory = (made.mock.calls[0]?.result as WebAssembly.Instance).exports.memory as WebAssembly.Memory;
    const padding = 'x '.repeat(2000); // so that a leak shows soon
    const options = { ...FRAG, defines: { padding }, flags: ['-I', padding], include: () => `// ${padding}` };
    const block = `layout(binding = 0) uniform B { float ${'x'.repeat(1000)}; };`;
    const source = fragment('colour = vec4(1);', `#include "a.h"\n${block}`);
    const before = memory.buffer.byteLength;
    for (let i = 0; i < 2000; i++) {
        succeed(fresh.reflect(source, options));
        succeed(fresh.translate(source, 'wgsl', options));
        assert.equal(fresh.compile('#include "a.frag"', options).ok, false); // leaves by longjmp
    }
    assert.equal(memory.buffer.byteLength, before);
    assert.equal(made.mock.callCount(), 1);

    succeed(fresh.compile(WHITE + ' '.repeat(40 << 20), FRAG));
    succeed(fresh.compile(WHITE, FRAG));
    assert.equal(made.mock.callCount(), 2);
});
