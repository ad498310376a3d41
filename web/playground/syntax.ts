// Colours for the editors. The shading languages look enough alike to share one set of rules.
import { StreamLanguage, type StringStream } from '@codemirror/language';
import { EditorView } from '@codemirror/view';

/** Each pattern, and the name of the tag that it gets. The first to match wins. */
type Rules = [RegExp, string][];

const anyOf = (words: string): RegExp => new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})\\b`);

const KEYWORDS = anyOf(`
    alias break buffer case cbuffer class const constant continue continuing default device discard do else enable
    enum false flat fn for fragment groupshared highp if in inout kernel layout let loop lowp mediump namespace
    nointerpolation out override precise precision private readonly register return shared static storage struct switch
    template thread threadgroup true typedef typename uniform using var vertex while writeonly`);

const TYPES = anyOf(String.raw`
    void array atomic ptr [fiu](?:16|32) (?:bool|u?int|u?short|half|float|double)(?:\d(?:x\d)?|\d+_t)?
    [bdiu]?vec\d[fhiu]? d?mat\d(?:x\d)?[fh]? [iu]?(?:sampler|image|texture)(?:\dD|Cube|Buffer)\w* sampler
    texture(?:_|\dd)\w* (?:RW)?(?:Texture\w+|(?:Structured|ByteAddress)?Buffer) ConstantBuffer Sampler\w*State`);

const NUMBER: Rules[number] = [/^(?:0x[\da-f]+|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\w*/i, 'number'];
const STRING: Rules[number] = [/^"(?:\\.|[^"\\])*"/, 'string'];

const SHADER: Rules = [
    [/^\/\/.*/, 'comment'],
    [/^(?:#\s*\w+|@\w+|\[\[.*?\]\]|(?:gl|SV)_\w+)/, 'meta'],
    [KEYWORDS, 'keyword'],
    [TYPES, 'typeName'],
    NUMBER,
    STRING,
    [/^\w+(?=\()/, 'labelName'],
];

const LISTING: Rules = [[/^;.*/, 'comment'], [/^Op\w+/, 'keyword'], [/^%\w+/, 'labelName'], NUMBER, STRING];

const JSON_TEXT: Rules = [[/^"\w+"(?=:)/, 'labelName'], [anyOf('true false null'), 'keyword'], NUMBER, STRING];

function readToken(stream: StringStream, rules: Rules): string | null {
    const rule = rules.find(([pattern]) => stream.match(pattern));
    if (!rule && !stream.eatWhile(/\w/)) stream.next();
    return rule?.[1] ?? null;
}

const shader = StreamLanguage.define({
    startState: () => ({ inComment: false }),
    token(stream, state) {
        if (!state.inComment && !stream.match('/*')) return readToken(stream, SHADER);
        state.inComment = !stream.match(/^.*?\*\//);
        if (state.inComment) stream.skipToEnd();
        return 'comment';
    },
    languageData: { commentTokens: { line: '//', block: { open: '/*', close: '*/' } } },
});

export const syntaxes = {
    shader,
    listing: StreamLanguage.define({ token: (stream) => readToken(stream, LISTING) }),
    json: StreamLanguage.define({ token: (stream) => readToken(stream, JSON_TEXT) }),
    message: EditorView.lineWrapping,
};

export type Syntax = keyof typeof syntaxes;
