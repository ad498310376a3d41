import { type Binary, compileBinary, packagedBinary } from './binary.js';
import type { Action, Answer } from './instance.js';
import type { Emitted, Reflection } from './reflection.js';
import { Runner } from './runner.js';
import { decode, withForwardSlashes } from './text.js';
import type { Input, Options, Result } from './types.js';

export type { Binary };
export type * from './reflection.js';
export type * from './types.js';

/** A mistake in a shader is a result that is not `ok`. A mistake in the options throws. */
export interface Spry {
    readonly version: string;
    /** What `translate` can write, such as `wgsl` and `essl300`. */
    readonly targets: readonly string[];

    /** Makes a SPIR-V module from a source, or checks and reworks one that is given. */
    readonly compile: (input: Input, options?: Options) => Result<{ words: Uint32Array<ArrayBuffer> }>;
    /** Writes one entry point of a source or a module as source for another API. */
    readonly translate: (input: Input, target: string, options?: Options) => Result<{ text: string; emitted: Emitted }>;
    /** Describes the interface of a source or a module. */
    readonly reflect: (input: Input, options?: Options) => Result<{ reflection: Reflection }>;
    /** Expands the macros and includes of GLSL or HLSL. */
    readonly preprocess: (input: Input, options?: Options) => Result<{ text: string }>;
    /** Prints a module as `spirv-dis` does. */
    readonly disassemble: (module: ArrayBuffer | ArrayBufferView) => Result<{ text: string }>;
}

const OPTION_NAMES = ['name', 'language', 'stage', 'entryPoint', 'defines', 'include', 'flags'];

function flagsOf(options: Options): string[] {
    const unknown = Object.keys(options).find((key) => !OPTION_NAMES.includes(key));
    if (unknown !== undefined)
        throw new TypeError(`spry: unknown option '${unknown}'; the options are ${OPTION_NAMES.join(', ')}`);
    if (typeof options.flags === 'string') throw new TypeError('spry: the flags must be an array');

    const flags = [...(options.flags ?? [])];
    if (options.language) flags.push(`-x${options.language}`);
    if (options.stage) flags.push(`-fshader-stage=${options.stage}`);
    if (options.entryPoint) flags.push(`-fentry-point=${options.entryPoint}`);
    for (const [name, value] of Object.entries(options.defines ?? {})) flags.push(`-D${name}=${value}`);
    return flags;
}

function resultOf<Output>(answer: Answer, read: (answer: Answer) => Output): Result<Output> {
    const { ok, diagnostics } = answer;
    return ok ? { ok, diagnostics, ...read(answer) } : { ok, diagnostics };
}

const readWords = ({ output }: Answer): { words: Uint32Array<ArrayBuffer> } => ({ words: new Uint32Array(output) });
const readText = ({ output }: Answer): { text: string } => ({ text: decode(output) });
const readReflection = ({ reflection }: Answer): { reflection: Reflection } => ({
    reflection: reflection as Reflection,
});
const readTranslation = (answer: Answer): { text: string; emitted: Emitted } => ({
    ...readText(answer),
    emitted: answer.reflection as Emitted,
});

/** Loads the compiler, by default from the `spry.wasm` beside this file. Every call after that is synchronous. */
export async function load(binary: Binary = packagedBinary()): Promise<Spry> {
    const runner = new Runner(await compileBinary(binary));

    function run(action: Action, input: Input, options: Options = {}, ...lastFlags: string[]): Answer {
        const flags = [...flagsOf(options), ...lastFlags];
        const name = withForwardSlashes(options.name ?? 'shader');
        return runner.use((instance) => instance.run({ action, input, name, flags, include: options.include }));
    }

    return {
        version: runner.use((instance) => instance.version()),
        targets: runner.use((instance) => instance.targets()),
        compile: (input, options) => resultOf(run('compile', input, options), readWords),
        translate: (input, target, options) =>
            resultOf(run('translate', input, options, `--emit=${target}`), readTranslation),
        reflect: (input, options) => resultOf(run('reflect', input, options), readReflection),
        preprocess: (input, options) => resultOf(run('preprocess', input, options), readText),
        disassemble: (module) => resultOf(run('disassemble', module), readText),
    };
}
