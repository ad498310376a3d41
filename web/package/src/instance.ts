// One instance of the WebAssembly module. The other side is bridge/host.h.
import { bytesOf, decode, encode, Lines, normalizePath } from './text.js';
import type { Diagnostic, Include, Input } from './types.js';

export type Action = 'compile' | 'compile_as_glslang' | 'translate' | 'preprocess' | 'reflect' | 'disassemble';

export interface Request {
    action: Action;
    input: Input;
    name: string;
    flags: readonly string[];
    include?: Include | undefined;
}

export interface Answer {
    ok: boolean;
    diagnostics: Diagnostic[];
    output: ArrayBuffer;
    reflection: unknown;
}

type Address = number;

interface Exports extends Record<Action, (name: Address, flags: Address) => number> {
    memory: WebAssembly.Memory;
    _initialize(): void;
    allocate(size: number): Address;
    spry_emit_target(index: number): Address;
    spry_version(): Address;
}

interface Call {
    include: Include | undefined;
    files: Map<string, Placed | undefined>;
    answer: Answer;
    lastDiagnostic?: Diagnostic;
}

interface Placed {
    address: Address;
    size: number;
    lines?: Lines;
}

const POINTER_BYTES = 4;
const WASI_BAD_DESCRIPTOR = 8;

/** A method that throws leaves the instance unfit for use: the C code that it interrupted has freed nothing. */
export class Instance {
    readonly #exports: Exports;
    #call: Call | undefined;
    #printed = '';

    constructor(module: WebAssembly.Module) {
        let spareResult = 0;
        const imports = {
            env: {
                host_read_file: this.#readFile.bind(this),
                host_take_diagnostic: this.#takeDiagnostic.bind(this),
                host_take_span: this.#takeSpan.bind(this),
                host_take_output: (address: Address, size: number) => {
                    this.#current.answer.output = this.#bytes(address, size).slice().buffer;
                },
                host_take_reflection: (address: Address, size: number) => {
                    this.#current.answer.reflection = JSON.parse(decode(this.#bytes(address, size)));
                },
                emscripten_notify_memory_growth: () => undefined,
                // Older versions of Emscripten return a second value from setjmp's helper through these.
                setTempRet0: (value: number) => (spareResult = value),
                getTempRet0: () => spareResult,
            },
            wasi_snapshot_preview1: {
                fd_write: this.#write.bind(this),
                fd_read: () => WASI_BAD_DESCRIPTOR,
                fd_seek: () => WASI_BAD_DESCRIPTOR,
                fd_close: () => WASI_BAD_DESCRIPTOR,
                proc_exit: () => {
                    throw new Error(`spry: ${this.#printed.trimEnd()}`);
                },
            },
        };
        this.#exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
        this.#exports._initialize();
    }

    get memoryBytes(): number {
        return this.#exports.memory.buffer.byteLength;
    }

    version(): string {
        return this.#text(this.#exports.spry_version());
    }

    targets(): string[] {
        const targets: string[] = [];
        for (let name; (name = this.#exports.spry_emit_target(targets.length));) targets.push(this.#text(name));
        return targets;
    }

    run({ action, input, name, flags, include }: Request): Answer {
        const answer: Answer = { ok: false, diagnostics: [], output: new ArrayBuffer(0), reflection: undefined };
        const files = new Map([[normalizePath(name), this.#place(bytesOf(input, name))]]);
        const addresses = Uint32Array.from([...flags.map((flag) => this.#placeText(flag)), 0]);
        this.#call = { include, files, answer };
        answer.ok = this.#exports[action](this.#placeText(name), this.#place(bytesOf(addresses, name)).address) !== 0;
        this.#call = undefined;
        return answer;
    }

    get #current(): Call {
        return this.#call as Call;
    }

    // Any allocation may replace the memory's buffer, so no view of it is kept.

    #bytes(address: Address, size?: number): Uint8Array<ArrayBuffer> {
        return new Uint8Array(this.#exports.memory.buffer, address, size);
    }

    #view(): DataView {
        return new DataView(this.#exports.memory.buffer);
    }

    #textBytes(address: Address): Uint8Array {
        const bytes = this.#bytes(address);
        return bytes.subarray(0, bytes.indexOf(0));
    }

    #text(address: Address): string {
        return decode(this.#textBytes(address));
    }

    /** Copies the bytes, and a NUL, into memory that lasts until the end of the action. */
    #place(bytes: Uint8Array): Placed {
        const address = this.#exports.allocate(bytes.length + 1);
        const room = this.#bytes(address, bytes.length + 1);
        room.set(bytes);
        room[bytes.length] = 0;
        return { address, size: bytes.length };
    }

    #placeText(text: string): Address {
        if (text.includes('\0')) throw new TypeError(`spry: ${JSON.stringify(text)} holds a NUL`);
        return this.#place(encode(text)).address;
    }

    #readFile(pathAddress: Address, sizeAddress: Address): Address {
        const { files, include } = this.#current;
        const path = normalizePath(this.#text(pathAddress));
        if (!files.has(path)) {
            const content = include?.(path) ?? undefined;
            files.set(path, content === undefined ? undefined : this.#place(bytesOf(content, path)));
        }
        const file = files.get(path);
        this.#view().setUint32(sizeAddress, file?.size ?? 0, true);
        return file?.address ?? 0;
    }

    #takeDiagnostic(
        severity: 0 | 1 | 2,
        code: Address,
        message: Address,
        file: Address,
        line: number,
        column: number,
        length: number,
        sourceLine: Address,
    ): void {
        const diagnostic: Diagnostic = {
            severity: (['error', 'warning', 'note'] as const)[severity],
            code: this.#text(code),
            message: this.#text(message),
            file: this.#text(file),
            notes: [],
        };
        if (column !== 0) {
            const bytes = this.#textBytes(sourceLine);
            diagnostic.line = line >>> 0;
            diagnostic.column = decode(bytes.subarray(0, column - 1)).length + 1;
            diagnostic.length = decode(bytes.subarray(column - 1, column - 1 + length)).length;
            diagnostic.sourceLine = decode(bytes);
        }
        const { diagnostics } = this.#current.answer;
        const owner = diagnostic.severity === 'note' ? diagnostics.at(-1) : undefined;
        (owner?.notes ?? diagnostics).push(diagnostic);
        this.#current.lastDiagnostic = diagnostic;
    }

    #takeSpan(
        name: Address,
        line: number,
        column: number,
        endLine: number,
        endColumn: number,
        replacement: Address,
    ): void {
        const { files, lastDiagnostic } = this.#current;
        const file = this.#text(name);
        const placed = files.get(normalizePath(file));
        if (!placed || !lastDiagnostic) return; // such as a built-in header, whose text the caller does not have

        const lines = (placed.lines ??= new Lines(this.#bytes(placed.address, placed.size)));
        const span = { file, from: lines.offset(line, column), to: lines.offset(endLine, endColumn) };
        if (replacement) lastDiagnostic.fix = { span, text: this.#text(replacement) };
        else lastDiagnostic.span = span;
    }

    /** The module prints only to say why it is about to exit. Each vector is an address and a size. */
    #write(_descriptor: number, vectors: Address, count: number, totalAddress: Address): number {
        const view = this.#view();
        let total = 0;
        for (let i = 0; i < count; i++) {
            const vector = vectors + i * 2 * POINTER_BYTES;
            const size = view.getUint32(vector + POINTER_BYTES, true);
            this.#printed += decode(this.#bytes(view.getUint32(vector, true), size));
            total += size;
        }
        view.setUint32(totalAddress, total, true);
        return 0;
    }
}
