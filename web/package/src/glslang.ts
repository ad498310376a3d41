// Stands in for @webgpu/glslang 0.0.15, with its arguments, its errors and its log.
import { compileBinary, packagedBinary, readLocalFile } from './binary.js';
import { Runner } from './runner.js';
import { decode } from './text.js';

const STAGES = ['vertex', 'fragment', 'compute'] as const;
const VERSIONS = ['1.0', '1.1', '1.2', '1.3', '1.4', '1.5'] as const;

export type ShaderStage = (typeof STAGES)[number];
export type SpirvVersion = (typeof VERSIONS)[number];

export interface ResultZeroCopy {
    readonly data: Uint32Array<ArrayBuffer>;
    free(): void;
}

type Compile<Output> = (glsl: string, stage: ShaderStage, debug?: boolean, version?: SpirvVersion) => Output;

export interface Glslang {
    compileGLSL: Compile<Uint32Array<ArrayBuffer>>;
    compileGLSLZeroCopy: Compile<ResultZeroCopy>;
}

function glslangOf(module: WebAssembly.Module): Glslang {
    const runner = new Runner(module);

    const compileGLSL: Glslang['compileGLSL'] = (input, stage, debug, chosenVersion) => {
        const version = chosenVersion || '1.0';
        if (!STAGES.includes(stage)) throw new Error("shader_stage must be 'vertex', 'fragment', or 'compute'.");
        if (!VERSIONS.includes(version)) throw new Error("spirv_version must be '1.0' ~ '1.5'.");

        const flags = ['-xglsl', `-fshader-stage=${stage}`, `--target-spv=spv${version}`, ...(debug ? ['-g'] : [])];
        const answer = runner.use((instance) => instance.run({ action: 'compile_as_glslang', input, name: '', flags }));
        if (answer.ok) return new Uint32Array(answer.output);
        const log = decode(answer.output);
        console.warn(log);
        throw new Error('GLSL compilation failed', { cause: log });
    };

    return {
        compileGLSL,
        // The words are a copy, which no later compilation can move, so there is nothing to free.
        compileGLSLZeroCopy: (...parameters) => ({ data: compileGLSL(...parameters), free: () => undefined }),
    };
}

function start(): Promise<Glslang> {
    const bytes = readLocalFile(packagedBinary());
    if (!bytes) return compileBinary(packagedBinary()).then(glslangOf);
    // In Node the original is ready at once, and programs call it without waiting.
    const glslang = glslangOf(new WebAssembly.Module(bytes));
    return Object.assign(Promise.resolve(glslang), glslang);
}

let started: Promise<Glslang> | undefined;

export default function glslang(): Promise<Glslang> {
    return (started ??= start());
}

// What `require` gives.
export { glslang as 'module.exports' };
