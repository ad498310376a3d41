/** Text, or the bytes of a source in UTF-8 or of a SPIR-V module. */
export type Input = string | ArrayBuffer | ArrayBufferView;

export type Language = 'glsl' | 'hlsl' | 'wgsl' | 'spirv';

export type Stage =
    | 'vert'
    | 'tesc'
    | 'tese'
    | 'geom'
    | 'frag'
    | 'comp'
    | 'task'
    | 'mesh'
    | 'rgen'
    | 'rint'
    | 'rahit'
    | 'rchit'
    | 'rmiss'
    | 'rcall';

/**
 * Gives the file at a path, or nothing if there is none. It is asked about each place where an `#include` could be:
 * beside the file that has it, and then in each `-I` folder. What it throws, the caller of spry gets.
 */
export type Include = (path: string) => Input | null | undefined;

export interface Options {
    /** The source's path, such as `lit.frag.hlsl`. It gives the language and stage, and where includes are sought. */
    name?: string | undefined;
    language?: Language | undefined;
    stage?: Stage | undefined;
    /** In HLSL, WGSL and SPIR-V, the one to compile. In GLSL, the name that the module gives to `main`. */
    entryPoint?: string | undefined;
    defines?: Readonly<Record<string, string | number>> | undefined;
    include?: Include | undefined;
    /** Flags of the `spry` command, such as `['-O', '--target-env=vulkan1.2']`. The fields above win over them. */
    flags?: readonly string[] | undefined;
}

/** Offsets into a file's text as it was given, whatever `#line` says: `text.slice(from, to)`. */
export interface Span {
    file: string;
    from: number;
    to: number;
}

export interface Diagnostic {
    severity: 'error' | 'warning' | 'note';
    /** A stable word for the kind of problem, such as `undeclared`; empty on a note. */
    code: string;
    message: string;
    file: string;
    /** From 1, as `#line` leaves it. This and the next three are absent if the problem has no place in a source. */
    line?: number;
    /** From 1. It and `length` count UTF-16 code units, as JavaScript's strings do. */
    column?: number;
    length?: number;
    /** The line that holds the span. A long one stops soon after the span. */
    sourceLine?: string;
    span?: Span;
    /** The edit that probably mends it. */
    fix?: { span: Span; text: string };
    notes: Diagnostic[];
}

/** A failure has at least one error among its diagnostics, and a success may have warnings. */
export type Result<Output> =
    | ({ ok: true; diagnostics: Diagnostic[] } & Output)
    | ({ ok: false; diagnostics: Diagnostic[] } & { [Key in keyof Output]?: undefined });
