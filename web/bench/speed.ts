// Times the package beside @webgpu/glslang, on the shaders of a folder that both compile. docs/web.md has the command.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import type { Glslang, ShaderStage } from 'spry/glslang';

const PACKAGES = ['@webgpu/glslang', 'spry/glslang'];
const STAGES: Record<string, ShaderStage> = { '.vert': 'vertex', '.frag': 'fragment', '.comp': 'compute' };
/** The engine is still optimising during the first few, which the median leaves out. */
const ROUNDS = 21;
const STARTS = 5;

interface Shader {
    text: string;
    stage: ShaderStage;
}

function start(name: string): Glslang {
    return (createRequire(import.meta.url)(name) as () => Glslang)();
}

function readShaders(folder: string): Shader[] {
    return readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .sort()
        .flatMap((name) => {
            const stage = STAGES[extname(name)];
            return stage ? [{ text: readFileSync(join(folder, name), 'utf8'), stage }] : [];
        });
}

function compiles(compiler: Glslang, { text, stage }: Shader): boolean {
    try {
        return compiler.compileGLSL(text, stage).length > 0;
    } catch {
        return false;
    }
}

/** Of processor time, in all threads. */
function milliseconds(work: () => void): number {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
}

function median(values: number[]): number {
    return values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** In a new process, since the engine keeps the machine code of a module that it has seen. */
function timeToFirstModule(name: string, shader: Shader): number {
    const input = JSON.stringify(shader);
    return Number(execFileSync(process.execPath, [import.meta.filename, '--first', name], { input, encoding: 'utf8' }));
}

/** The packages take turns, so that a change in the machine's load falls on both. */
function report(label: string, rounds: number, measure: (name: string) => number): void {
    const times = Array.from({ length: rounds }, () => PACKAGES.map(measure));
    const [theirs = NaN, ours = NaN] = PACKAGES.map((_, index) => median(times.map((round) => round[index] ?? NaN)));
    const ratio = (theirs / ours).toFixed(1);
    console.log(`${label}: glslang ${theirs.toFixed(3)} ms, spry ${ours.toFixed(3)} ms, ${ratio} times as fast`);
}

function compare(folder: string): void {
    console.warn = () => undefined; // the logs of shaders that are refused
    const compilers = new Map(PACKAGES.map((name) => [name, start(name)]));
    const all = readShaders(folder);
    const shaders = all.filter((shader) => [...compilers.values()].every((compiler) => compiles(compiler, shader)));
    const [first] = shaders;
    if (!first) throw new Error(`no shader in ${folder} compiles with both`);

    console.log(`${shaders.length} of ${all.length} shaders compile with both`);
    report('Each shader, once warm', ROUNDS, (name) => {
        const compiler = compilers.get(name) as Glslang;
        const time = milliseconds(() => {
            for (const { text, stage } of shaders) compiler.compileGLSL(text, stage);
        });
        return time / shaders.length;
    });
    report('Loading, and the first shader', STARTS, (name) => timeToFirstModule(name, first));
}

const [folder, name] = process.argv.slice(2);
if (folder === '--first' && name) {
    const { text, stage } = JSON.parse(readFileSync(0, 'utf8')) as Shader;
    console.log(milliseconds(() => start(name).compileGLSL(text, stage)));
} else {
    compare(folder ?? 'examples');
}
