// What a link shares. It is all after the `#`, which no server is sent.

const FIELDS = ['source', 'language', 'stage', 'entryPoint', 'flags', 'view', 'targetFlags'] as const;

export type State = Record<(typeof FIELDS)[number], string>;

function pipe(data: BlobPart, transform: CompressionStream | DecompressionStream): Response {
    return new Response(new Blob([data]).stream().pipeThrough(transform));
}

export async function encodeState(state: State): Promise<string> {
    const bytes = new Uint8Array(await pipe(JSON.stringify(state), new CompressionStream('deflate')).arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
    return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Nothing, if the link is damaged. */
export async function decodeState(text: string): Promise<State | undefined> {
    try {
        const bytes = Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));
        const state = (await pipe(bytes, new DecompressionStream('deflate')).json()) as Record<string, unknown>;
        return FIELDS.every((field) => typeof state[field] === 'string') ? (state as State) : undefined;
    } catch {
        return undefined;
    }
}
