// Finding and compiling spry.wasm.

/** The address of `spry.wasm`, a response with it, its bytes or its compiled module. */
export type Binary = string | URL | Response | BufferSource | WebAssembly.Module;

/** In the form that bundlers look for, so that they copy the file. */
export function packagedBinary(): URL {
    return new URL('./spry.wasm', import.meta.url);
}

/** The bytes, if the address is of a file and this is Node, whose `fetch` does not read files. */
export function readLocalFile(address: string | URL): BufferSource | undefined {
    const { process } = globalThis as { process?: Partial<NodeJS.Process> };
    if (!String(address).startsWith('file:')) return undefined;
    return process?.getBuiltinModule?.('node:fs').readFileSync(new URL(address));
}

export async function compileBinary(binary: Binary): Promise<WebAssembly.Module> {
    if (typeof binary === 'string' || binary instanceof URL)
        return compileBinary(readLocalFile(binary) ?? (await fetch(binary)));
    if (binary instanceof ArrayBuffer || ArrayBuffer.isView(binary)) return WebAssembly.compile(binary as BufferSource);
    if (!(binary instanceof Response)) return binary;

    if (!binary.ok) throw new Error(`spry: cannot load ${binary.url}: status ${binary.status}`);
    // Streaming would insist on a media type that many servers do not give.
    return WebAssembly.compile(await binary.arrayBuffer());
}
