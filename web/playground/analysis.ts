// All that the page asks of the compiler.
import type { Diagnostic, Emitted, EntryPoint, Language, Options, Reflection, Spry, Stage } from 'spry';
import type { State } from './link.js';
import type { Syntax } from './syntax.js';

export interface Output {
    text: string;
    syntax: Syntax;
    /** What saving it writes; absent for a message. */
    file?: { name: string; content: BlobPart };
}

/** A fragment shader for WebGL 2. */
export interface Drawable {
    text: string;
    emitted: Emitted;
    reflection: Reflection;
    entryPoint: EntryPoint;
}

/** A string says why a fragment shader cannot be drawn. Other stages have no picture. */
export type Picture = Drawable | string | undefined;

export interface Analysis {
    diagnostics: Diagnostic[];
    /** Absent if the source has errors. */
    success?: { milliseconds: number; output: Output; picture: Picture };
}

const splitFlags = (text: string): string[] => text.match(/\S+/g) ?? [];

function optionsOf(state: State): Options {
    return {
        language: state.language as Language,
        stage: state.language === 'wgsl' ? undefined : (state.stage as Stage),
        entryPoint: state.entryPoint.trim(),
        flags: splitFlags(state.flags),
    };
}

/** Source is written for one entry point. Of several, the page takes the fragment shader, or else the first. */
function withOneEntryPoint(options: Options, { entry_points: all }: Reflection): Options {
    if (all.length <= 1) return options;
    return { ...options, entryPoint: (all.find(({ stage }) => stage === 'frag') ?? all[0])?.name };
}

function messagesOf(diagnostics: Diagnostic[]): string {
    return diagnostics.map(({ severity, message }) => `${severity}: ${message}`).join('\n');
}

/** As the command names its outputs. */
function extensionOf(target: string): string {
    return target.startsWith('msl') ? 'metal' : (/glsl|essl|hlsl|wgsl/.exec(target)?.[0] ?? 'txt');
}

function translation(spry: Spry, state: State, options: Options): Output {
    try {
        const flags = splitFlags(`${state.flags} ${state.targetFlags}`);
        const { ok, text, diagnostics } = spry.translate(state.source, state.view, { ...options, flags });
        if (!ok) return { text: messagesOf(diagnostics), syntax: 'message' };
        const warnings = messagesOf(diagnostics).replace(/.+/g, '// $&');
        const shown = warnings ? `${text}\n${warnings}\n` : text;
        return { text: shown, syntax: 'shader', file: { name: `shader.${extensionOf(state.view)}`, content: text } };
    } catch (error) {
        return { text: (error as Error).message, syntax: 'message' };
    }
}

function listing(spry: Spry, words: Uint32Array<ArrayBuffer>): Output {
    return {
        text: spry.disassemble(words).text ?? '',
        syntax: 'listing',
        file: { name: 'shader.spv', content: words },
    };
}

function description(reflection: Reflection): Output {
    const text = JSON.stringify(reflection, null, 2);
    return { text, syntax: 'json', file: { name: 'shader.json', content: text } };
}

function drawableOf(spry: Spry, source: string, options: Options, reflection: Reflection): Picture {
    const entryPoint = reflection.entry_points.find(({ stage }) => stage === 'frag');
    if (!entryPoint) return undefined;
    const { ok, text, emitted, diagnostics } = spry.translate(source, 'essl300', options);
    return ok ? { text, emitted, reflection, entryPoint } : `WebGL 2 cannot draw this.\n${messagesOf(diagnostics)}`;
}

function analyzeSource(spry: Spry, state: State): Analysis {
    const options = optionsOf(state);
    const start = performance.now();
    const { ok, words, diagnostics } = spry.compile(state.source, options);
    const milliseconds = performance.now() - start;
    if (!ok) return { diagnostics };

    // From the source, since -O takes the names out of the module.
    const { reflection, diagnostics: faults } = spry.reflect(state.source, options);
    if (!reflection) return { diagnostics: faults };

    const writing = withOneEntryPoint(options, reflection);
    let output: Output;
    if (state.view === 'listing') output = listing(spry, words);
    else if (state.view === 'reflection') output = description(reflection);
    else output = translation(spry, state, writing);
    const picture = drawableOf(spry, state.source, writing, reflection);
    return { diagnostics, success: { milliseconds, output, picture } };
}

/** A mistake in the flags is reported as one in the source is. */
export function analyze(spry: Spry, state: State): Analysis {
    try {
        return analyzeSource(spry, state);
    } catch (error) {
        const message = (error as Error).message.replace(/^spry: /, '');
        return { diagnostics: [{ severity: 'error', code: 'options', message, file: '', notes: [] }] };
    }
}
