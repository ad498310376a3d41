// Diagnostics, as marks in the source and as a list below it.
import { type Diagnostic as Mark, setDiagnostics } from '@codemirror/lint';
import type { EditorView } from '@codemirror/view';
import type { Diagnostic } from 'spry';

type Fix = NonNullable<Diagnostic['fix']>;

function fixOf(diagnostic: Diagnostic): Fix | undefined {
    return [diagnostic, ...diagnostic.notes].find(({ fix }) => fix)?.fix;
}

function applyFix(editor: EditorView, { span: { from, to }, text }: Fix): void {
    editor.dispatch({ changes: { from, to, insert: text }, selection: { anchor: from + text.length } });
    editor.focus();
}

function marksOf(diagnostic: Diagnostic): Mark[] {
    const { span, severity, message, notes } = diagnostic;
    if (!span || severity === 'note') return [];
    return [
        { from: span.from, to: span.to, severity, message: [message, ...notes.map((note) => note.message)].join('\n') },
    ];
}

function create<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text = ''): HTMLElementTagNameMap[Tag] {
    return Object.assign(document.createElement(tag), { textContent: text });
}

function itemOf(editor: EditorView, diagnostic: Diagnostic): HTMLElement {
    const { severity, span, notes } = diagnostic;
    const place = span ? `line ${editor.state.doc.lineAt(span.from).number} ` : '';
    const message = create('button');
    message.className = 'message';
    message.append(create('b', `${place}${severity}: `), diagnostic.message);
    message.append(...notes.map((note) => create('small', note.message)));
    message.addEventListener('click', () => {
        if (span) editor.dispatch({ selection: { anchor: span.from, head: span.to }, scrollIntoView: true });
        editor.focus();
    });

    const item = create('li');
    item.className = severity;
    item.append(message);
    const fix = fixOf(diagnostic);
    if (fix) {
        item.appendChild(create('button', 'Fix')).addEventListener('click', () => {
            applyFix(editor, fix);
        });
    }
    return item;
}

/** The diagnostics are of the editor's present text, and must be shown anew after any change to it. */
export function showProblems(editor: EditorView, list: HTMLElement, diagnostics: Diagnostic[]): void {
    editor.dispatch(setDiagnostics(editor.state, diagnostics.flatMap(marksOf)));
    list.replaceChildren(...diagnostics.map((diagnostic) => itemOf(editor, diagnostic)));
}
