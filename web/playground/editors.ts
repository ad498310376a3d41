// The two CodeMirror views.
import { indentUnit, syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { basicSetup, minimalSetup } from 'codemirror';
import { type Syntax, syntaxes } from './syntax.js';

const outputSyntax = new Compartment();

/** Tab leaves it, as it does any other control. Ctrl-] and Ctrl-[ indent. */
export function createSourceEditor(parent: HTMLElement, onChange: () => void): EditorView {
    return new EditorView({
        parent,
        extensions: [
            basicSetup,
            syntaxes.shader,
            syntaxHighlighting(classHighlighter),
            indentUnit.of('    '),
            EditorView.contentAttributes.of({ 'aria-label': 'Shader source' }),
            EditorView.updateListener.of(({ docChanged }) => {
                if (docChanged) onChange();
            }),
        ],
    });
}

export function createOutputEditor(parent: HTMLElement): EditorView {
    return new EditorView({
        parent,
        extensions: [
            minimalSetup,
            lineNumbers(),
            outputSyntax.of([]),
            syntaxHighlighting(classHighlighter),
            EditorState.readOnly.of(true),
            EditorView.contentAttributes.of({ 'aria-label': 'Output text', inputmode: 'none' }),
        ],
    });
}

/** What the texts start with in common stays, so that the view does not jump while the user types. */
export function setText(editor: EditorView, text: string): void {
    const old = editor.state.doc.toString();
    if (old === text) return;
    let from = 0;
    while (from < text.length && old[from] === text[from]) from++;
    editor.dispatch({ changes: { from, to: old.length, insert: text.slice(from) } });
}

export function setOutput(editor: EditorView, text: string, syntax: Syntax): void {
    setText(editor, text);
    editor.dispatch({ effects: outputSyntax.reconfigure(syntaxes[syntax]) });
}
