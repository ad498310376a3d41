// Between JavaScript's strings and the library's bytes.
import type { Input } from './types.js';

const BYTE_ORDER_MARK = '\uFEFF';

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function encode(text: string): Uint8Array {
    return encoder.encode(text);
}

export function decode(bytes: ArrayBuffer | Uint8Array): string {
    return decoder.decode(bytes);
}

export function bytesOf(input: Input, name: string): Uint8Array {
    if (typeof input === 'string') return encode(input);
    if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
    // Unlike `instanceof`, this knows a buffer from another frame.
    const kind = Object.prototype.toString.call(input);
    if (kind === '[object ArrayBuffer]') return new Uint8Array(input);
    throw new TypeError(`spry: '${name}' must be given as a string or as bytes, not as ${kind}`);
}

/** The module knows no other, whatever system it runs on. */
export function withForwardSlashes(path: string): string {
    return path.replaceAll('\\', '/');
}

/** Without `.` and `..` where they can go, so that one file has one path. It may start as a URL does. */
export function normalizePath(given: string): string {
    const path = withForwardSlashes(given);
    const root = /^([a-z][a-z\d+.-]*:)?\/+/i.exec(path)?.[0] ?? '';
    const parts: string[] = [];
    for (const part of path.slice(root.length).split('/')) {
        if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
        else if (part !== '.' && part !== '') parts.push(part);
    }
    return root + parts.join('/');
}

/** Turns the library's lines and columns of bytes into offsets in a file's text. */
export class Lines {
    readonly #text: string;
    readonly #starts: number[];

    constructor(bytes: Uint8Array) {
        this.#text = decode(bytes);
        this.#starts = [this.#text.startsWith(BYTE_ORDER_MARK) ? 1 : 0];
        for (const ending of this.#text.matchAll(/\r\n?|\n/g)) this.#starts.push(ending.index + ending[0].length);
    }

    offset(line: number, column: number): number {
        const start = this.#starts[line - 1] ?? this.#text.length;
        const byteCount = column - 1;
        // No character has more code units than bytes, so the slice holds them all.
        return start + decode(encode(this.#text.slice(start, start + byteCount)).subarray(0, byteCount)).length;
    }
}
